/* A released preset keeps its index and its meaning. */
#include "support/snapshot.h"

static const struct {
    const char *name;
    const char *meaning;
} presets[] = {
    {"kalah-simple", "base,seeds=3,store=sow,overflow=store,end=either-empty,leftovers=none"},
    {"oware-simple",
     "base,capture=count,chain=yes,end=either-empty,leftovers=none,cycle-leftovers=none"},
    {"kalah", "base,store=extra-turn,capture=opposite,end=either-empty"},
    {"oware", "base,origin=skip,capture=count,chain=yes,grand-slam=no-capture,feed=yes,majority=yes"
              ",repetition=2"},
    {"awari", "base,origin=skip,capture=count,chain=yes,grand-slam=last-resort,feed=yes"
              ",cycle-leftovers=split"},
    {"ouril", "base,origin=skip,capture=count,chain=yes,grand-slam=extra-turn,feed=yes,singles=last"
              ",majority=yes"},
    {"bohnenspiel", "base,seeds=6,capture=count,counts=2+4+6,count-side=both,chain=yes"},
    {"mangala",
     "base,store=extra-turn,origin=keep,capture=count+opposite,counts=even,end=either-empty"
     ",leftovers=emptied"},
    {"toguz", "base,pits=9,seeds=9,origin=keep,capture=count,counts=even,tuzdyk=yes,majority=yes"},
    {"bestemshe", "base,pits=5,seeds=5,origin=keep,capture=count,counts=even,majority=yes"},
    {"avalanche", "base,store=extra-turn,relay=landing,end=either-empty"},
    {"congkak",
     "base,pits=7,seeds=7,store=extra-turn,relay=landing,capture=opposite,end=both-empty"},
    {"ayoayo", "base,origin=skip,relay=landing,capture=opposite,feed=yes"},
};

START_TEST(a_preset_keeps_its_index_and_meaning)
{
    mancala_rules *preset = make_rules(presets[_i].name);
    mancala_rules *meaning = make_rules(presets[_i].meaning);
    ck_assert_str_eq(mancala_preset_name(_i), presets[_i].name);
    ck_assert_uint_gt(strlen(mancala_preset_help(_i)), 0);
    ck_assert_int_eq(mancala_rules_equal(preset, meaning), 1);
    assert_text(rules_text(preset), presets[_i].name);
    assert_text(rules_text(meaning), presets[_i].meaning);
    mancala_rules_free(preset);
    mancala_rules_free(meaning);
}

START_TEST(the_list_of_presets_has_ends)
{
    ck_assert_int_eq(mancala_preset_count(), COUNT(presets));
    ck_assert_ptr_null(mancala_preset_name(-1));
    ck_assert_ptr_null(mancala_preset_name(COUNT(presets)));
    ck_assert_ptr_null(mancala_preset_help(-1));
    ck_assert_ptr_null(mancala_preset_help(COUNT(presets)));
}

START_TEST(new_rules_are_the_base)
{
    mancala_rules *rules = NULL;
    assert_ok(mancala_rules_new(&rules));
    assert_text(rules_text(rules), "base");
    mancala_rules_free(rules);
}

START_TEST(copies_and_games_do_not_follow_later_changes)
{
    mancala_rules *rules = make_rules("kalah");
    mancala_rules *clone = NULL;
    mancala_game *game = NULL;
    assert_ok(mancala_rules_clone(rules, &clone));
    assert_ok(mancala_game_new(rules, &game));
    ck_assert_int_eq(mancala_rules_equal(rules, clone), 1);
    assert_ok(mancala_rules_set(rules, MANCALA_RULE_PITS, 2));
    ck_assert_int_eq(mancala_rules_equal(rules, clone), 0);
    assert_text(rules_text(rules), "kalah,pits=2");
    mancala_rules_free(rules);
    assert_text(rules_text(clone), "kalah");
    mancala_rules_free(clone);
    assert_ok(mancala_game_reset(game));
    assert_text(rules_text(mancala_game_rules(game)), "kalah");
    mancala_game_free(game);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_preset_keeps_its_index_and_meaning, 0, COUNT(presets));
    tcase_add_test(tests, the_list_of_presets_has_ends);
    tcase_add_test(tests, new_rules_are_the_base);
    tcase_add_test(tests, copies_and_games_do_not_follow_later_changes);
}
