/* The transposition table of a run. It goes by a hash and ignores how a position was reached, so
 * what comes from it is never taken as proof. */
#ifndef MCL_SEARCH_CACHE_H
#define MCL_SEARCH_CACHE_H

#include "search/search.h"

enum {
    CACHE_WAYS = 4
};
enum bound {
    BOUND_LOWER = 1,
    BOUND_UPPER = 2,
    BOUND_EXACT = 3
};

struct cache_entry {
    uint64_t key;
    int32_t score;
    uint8_t depth;
    uint8_t move;
    uint8_t bound : 2;
    uint8_t guessed : 1; /* the score rests on an evaluation */
    uint8_t age;
};

/* Readies the cache for a run. Unless `carry_on` is set, and was for the last run under the same
 * rules, it then behaves exactly as a new one. */
mancala_status mcl_cache_prepare(struct cache *cache, size_t most_bytes, struct ruleset *rules,
                                 bool carry_on);
void mcl_cache_disown(struct cache *cache);
void mcl_cache_free(struct cache *cache);

ALWAYS_INLINE struct cache_entry *cache_bucket(const struct cache *cache, uint64_t key)
{
    size_t buckets = cache->bytes / (CACHE_WAYS * sizeof(struct cache_entry));
    return cache->entries + ((size_t)(key >> 32) & (buckets - 1)) * CACHE_WAYS;
}

ALWAYS_INLINE const struct cache_entry *cache_find(const struct cache *cache, uint64_t key)
{
    const struct cache_entry *bucket = cache_bucket(cache, key);
    for (int way = 0; way < CACHE_WAYS; way++) {
        if (bucket[way].key == (key ^ cache->salt))
            return &bucket[way];
    }
    return NULL;
}

/* Replaces the same position, or else what an earlier run left, or else the shallowest. */
ALWAYS_INLINE void cache_store(const struct cache *cache, struct cache_entry entry)
{
    struct cache_entry *bucket = cache_bucket(cache, entry.key);
    entry.key ^= cache->salt;
    entry.age = cache->age;
    int chosen = 0;
    int least = INT32_MAX;
    for (int way = 0; way < CACHE_WAYS; way++) {
        int worth = bucket[way].age == cache->age ? 1 + bucket[way].depth : 0;
        worth = bucket[way].key == entry.key ? -1 : worth;
        chosen = worth < least ? way : chosen;
        least = min_int(worth, least);
    }
    bucket[chosen] = entry;
}

#endif
