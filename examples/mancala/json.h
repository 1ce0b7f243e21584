/* Writes JSON to standard output, one line for each outermost object. */
#ifndef JSON_H
#define JSON_H

#include <stdbool.h>
#include <stdint.h>

/* Start it as all zeros. */
struct json {
    int depth;
    bool after_value;
};

/* `key` names a member of an object. It is NULL for the outermost object and inside an array. */
void json_begin_object(struct json *json, const char *key);
void json_end_object(struct json *json);
void json_begin_array(struct json *json, const char *key);
void json_end_array(struct json *json);

/* Takes any bytes, and writes null for NULL. */
void json_string(struct json *json, const char *key, const char *text);
void json_integer(struct json *json, const char *key, int64_t number);
void json_integer_or_null(struct json *json, const char *key, bool known, int64_t number);
void json_real(struct json *json, const char *key, double number);
void json_boolean(struct json *json, const char *key, bool truth);

#endif
