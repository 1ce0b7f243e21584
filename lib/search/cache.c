#include "search/cache.h"

#include "platform/system.h"

#include <string.h>

mancala_status mcl_cache_prepare(struct cache *cache, size_t most_bytes, struct ruleset *rules,
                                 bool carry_on)
{
    size_t bytes = CACHE_WAYS * sizeof(struct cache_entry);
    while (bytes <= most_bytes / 2)
        bytes *= 2;
    if (bytes != cache->bytes) {
        struct cache_entry *entries = mcl_large_new(bytes);
        if (!entries)
            return MANCALA_ERROR_MEMORY;
        mcl_cache_free(cache);
        cache->entries = entries;
        cache->bytes = bytes;
    }
    /* A new salt hides every old entry, far faster than clearing them. */
    if (!carry_on || !cache->rules || !mcl_ruleset_equal(cache->rules, rules)) {
        mcl_cache_disown(cache);
        cache->rules = carry_on ? mcl_ruleset_retain(rules) : NULL;
        cache->salt = scramble(cache->salt + GOLDEN_RATIO_64);
    }
    /* Age 0 is that of an empty entry, and no old entry may seem to be of this run. */
    if (++cache->age == 0) {
        memset(cache->entries, 0, cache->bytes);
        cache->age = 1;
    }
    return MANCALA_OK;
}

void mcl_cache_disown(struct cache *cache)
{
    mcl_ruleset_release(cache->rules);
    cache->rules = NULL;
}

void mcl_cache_free(struct cache *cache)
{
    mcl_cache_disown(cache);
    mcl_large_free(cache->entries, cache->bytes);
    *cache = (struct cache){0};
}
