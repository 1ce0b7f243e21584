#include "command.h"

#include "input.h"
#include "output.h"

#include <inttypes.h>
#include <string.h>

static const struct given_flag *find_given(const struct arguments *arguments,
                                           const struct flag *flag)
{
    for (int i = 0; i < arguments->flag_count; i++) {
        if (arguments->flags[i].flag == flag)
            return &arguments->flags[i];
    }
    return NULL;
}

bool flag_given(const struct arguments *arguments, const struct flag *flag)
{
    return find_given(arguments, flag) != NULL;
}

const char *flag_text(const struct arguments *arguments, const struct flag *flag)
{
    const struct given_flag *given = find_given(arguments, flag);
    return given ? given->text : NULL;
}

int64_t flag_number(const struct arguments *arguments, const struct flag *flag, int64_t otherwise)
{
    const struct given_flag *given = find_given(arguments, flag);
    return given ? given->number : otherwise;
}

static const struct flag *find_flag(const struct command *command, const char *word, size_t length)
{
    for (const struct flag *const *flag = command->flags; *flag; flag++) {
        const char *name = (*flag)->name;
        if (length == strlen(name) + 2 && word[1] == '-' && !strncmp(word + 2, name, length - 2))
            return *flag;
    }
    return NULL;
}

static int add_flag(struct arguments *arguments, const struct flag *flag, const char *text)
{
    const char *command = arguments->command->name;
    struct given_flag given = {.flag = flag, .text = text};
    if (flag_given(arguments, flag) && !flag->repeatable)
        return fail_usage(command, "--%s is given twice", flag->name);
    if (arguments->flag_count == MOST_FLAGS)
        return fail_usage(command, "there are more than %d options", MOST_FLAGS);
    if (flag->maximum > 0 && !parse_number(text, flag->minimum, flag->maximum, &given.number))
        return fail_usage(command,
                          "--%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%.60s'",
                          flag->name, flag->minimum, flag->maximum, text);
    arguments->flags[arguments->flag_count++] = given;
    return EXIT_DONE;
}

/* Takes "--name", "--name=value" or "--name value", and leaves `*words` on the last word used. */
static int take_flag(struct arguments *arguments, char ***words)
{
    const char *command = arguments->command->name;
    const char *word = **words;
    size_t length = strcspn(word, "=");
    const struct flag *flag = find_flag(arguments->command, word, length);
    if (!flag)
        return fail_usage(command, "%s has no option '%.60s'", command, word);
    if (word[length] == '=' && !flag->value)
        return fail_usage(command, "--%s takes no value", flag->name);
    if (word[length] == '=')
        return add_flag(arguments, flag, word + length + 1);
    if (!flag->value)
        return add_flag(arguments, flag, "");
    const char *value = *++*words;
    if (!value || !strncmp(value, "--", 2))
        return fail_usage(command, "--%s needs a value: %s", flag->name, flag->value);
    return add_flag(arguments, flag, value);
}

static int take_operand(struct arguments *arguments, const char *word)
{
    if (arguments->operand_count == arguments->command->most_operands)
        return fail_usage(arguments->command->name, "unexpected argument '%.60s'", word);
    arguments->operands[arguments->operand_count++] = word;
    return EXIT_DONE;
}

static int check_complete(const struct arguments *arguments)
{
    const struct command *command = arguments->command;
    for (const struct flag *const *flag = command->flags; *flag; flag++) {
        if ((*flag)->required && !flag_given(arguments, *flag))
            return fail_usage(command->name, "%s needs --%s %s", command->name, (*flag)->name,
                              (*flag)->value);
    }
    if (arguments->operand_count < command->fewest_operands)
        return fail_usage(command->name, "too few arguments for: mancala %s %s", command->name,
                          command->synopsis);
    return EXIT_DONE;
}

int parse_arguments(const struct command *command, char **words, struct arguments *arguments)
{
    *arguments = (struct arguments){.command = command};
    bool flags_ended = false;
    for (; *words; words++) {
        int status = EXIT_DONE;
        if (flags_ended || (*words)[0] != '-' || (*words)[1] == '\0')
            status = take_operand(arguments, *words);
        else if (!strcmp(*words, "--"))
            flags_ended = true;
        else
            status = take_flag(arguments, &words);
        if (status != EXIT_DONE)
            return status;
    }
    return check_complete(arguments);
}

void print_command_help(const struct command *command)
{
    printf("Usage: mancala %s%s%s\n\n", command->name, command->synopsis[0] ? " " : "",
           command->synopsis);
    print_paragraphs(command->details);
    printf("\nOptions:\n");
    for (const struct flag *const *flag = command->flags; *flag; flag++) {
        char term[64];
        (void)snprintf(term, sizeof term, "--%s %s", (*flag)->name,
                       (*flag)->value ? (*flag)->value : "");
        print_definition(term, (*flag)->help);
    }
    print_definition("--help", "show this help");
}
