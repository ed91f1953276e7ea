/* A game that caches sheets alone. test_linking.py reads its symbols. */
#include <zoetrope/zoetrope.h>

int main(int argc, char **argv)
{
    zoe_cache *cache = zoe_cache_create(NULL);
    bool ok = zoe_cache_queue(cache, argv[argc - 1], NULL, NULL) &&
              zoe_cache_load(cache, argv[argc - 1], NULL, NULL) &&
              zoe_cache_poll(cache, NULL, NULL);
    zoe_cache_free(cache);
    return !ok;
}
