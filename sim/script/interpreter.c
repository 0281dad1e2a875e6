#include "sim/script/interpreter.h"

#include <lauxlib.h>
#include <math.h>
#include <string.h>

#include "sim/base/memory.h"
#include "sim/base/names.h"
#include "sim/base/number.h"
#include "sim/base/utf8.h"
#include "sim/script/budget.h"
#include "sim/script/libraries.h"

#define CHUNK_NAME "script"

enum { WORK_OF_A_CALL = 1000, WORK_OF_A_STEP = 8, BYTES_A_UNIT_OF_WORK = 2 };
enum { USUAL_STACK = 1000, MOST_EXACT_DENOMINATOR = 1000000 };
/* What stays on the stack between calls. */
enum { ERROR_HANDLER = 1, SCOPE, SCRIPT };

struct Interpreter {
    const Program *program;
    Budget budget;
    uint64_t least_weight; /* which the script's own strings give it */
    Position scratch;
    ScriptCall *call;
    int line; /* of the last error, or 0 */
};

static Interpreter *interpreter_of(lua_State *lua) {
    return *(Interpreter **)lua_getextraspace(lua);
}

static Phrase nearest_name(lua_State *lua, const char *name) {
    Nearest nearest = {.typed = name};
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
        nearest_consider(&nearest, measure_name(measure));
    for (lua_pushnil(lua); !nearest.name && lua_next(lua, 1); lua_pop(lua, 1))
        nearest_consider(&nearest, lua_tostring(lua, -2));
    return strlen(name) > 2 ? nearest_hint(&nearest, "") : (Phrase){""};
}

static int refuse_name(lua_State *lua) {
    const char *name = luaL_checkstring(lua, 2);
    Phrase quoted = phrase_quoted(name);
    for (Measure measure = MEASURE_DEPTH; measure < MEASURE_COUNT; measure++)
        if (strcmp(name, measure_name(measure)) == 0)
            return luaL_error(lua, "a move cannot use %s, which depends on the moves", quoted.text);
    if (lua_getfield(lua, 1, "math") && lua_getfield(lua, -1, name))
        return luaL_error(lua, "there is no %s; did you mean math.%s?", quoted.text, name);
    return luaL_error(lua, "there is no %s%s", quoted.text, nearest_name(lua, name).text);
}

/* The metatable of each call's globals, through which they read the libraries. */
static void push_scope(lua_State *lua) {
    lua_createtable(lua, 0, 1);
    lua_newtable(lua);
    open_standard_library(lua);
    open_iterators(lua);
    open_length(lua);
    open_pile_library(lua, &interpreter_of(lua)->scratch);
    lua_createtable(lua, 0, 1);
    lua_pushcfunction(lua, refuse_name);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    lua_setfield(lua, -2, "__index");
}

static int note_line(lua_State *lua) {
    lua_Debug frame = {0};
    for (int level = 0; frame.currentline <= 0 && lua_getstack(lua, level, &frame); level++)
        lua_getinfo(lua, "l", &frame);
    interpreter_of(lua)->line = MAX(frame.currentline, 0);
    return 1;
}

/* Of the line's end, so that 0 can mean no line. */
static size_t line_offset(const char *text, int line) {
    size_t end = 0;
    for (int i = 0; i < line && text[end]; i++) {
        end += i > 0;
        end += strcspn(text + end, "\n");
    }
    return end;
}

/* Lua never sees a #, but LENGTH_NAME^ in its place, so its message would puzzle. */
static bool is_about_length_sign(const char *cause, const char *typed) {
    return strstr(cause, "near '" LENGTH_NAME "'") ||
           (strcmp(cause, "syntax error near '^'") == 0 && strchr(typed, '#') &&
            !strchr(typed, '^'));
}

/* Takes Lua's message from the top of the stack. */
static bool take_error(Interpreter *interpreter, const char *excess, Error *error) {
    lua_State *lua = interpreter->budget.lua;
    const char *cause = lua_isstring(lua, -1) ? lua_tostring(lua, -1) : "it raised an error";
    int line = interpreter->line;
    if (strncmp(cause, CHUNK_NAME ":", sizeof CHUNK_NAME) == 0) {
        char *end = NULL;
        int64_t named = strtoll(cause + sizeof CHUNK_NAME, &end, 10);
        line = line ? line : (int)named;
        cause = end + strspn(end, ": ");
    }
    if (is_about_length_sign(cause, interpreter->program->typed))
        cause = "# is out of place; it gives a length, and a comment in Lua begins with --";
    /* The script may have made the message, of any bytes. */
    Text words = {0};
    for (const char *at = excess ? excess : cause; *at && words.length < sizeof(Phrase);) {
        uint32_t character = utf8_next(&at);
        utf8_append(&words, utf8_is_control(character) ? ' ' : character);
    }
    error_set(error, excess ? STATUS_PAST_LIMIT : STATUS_BAD_INPUT, "%s%s",
              line ? phrase("line %d: ", line).text : "", text_string(&words));
    error->offset = line_offset(interpreter->program->typed, line);
    text_clear(&words);
    return false;
}

static bool load(Interpreter *interpreter, Error *error) {
    lua_State *lua = budget_new_state(&interpreter->budget);
    *(Interpreter **)lua_getextraspace(lua) = interpreter;
    interpreter->line = 0;
    /* With this much from the start, a first call weighs no more than a later one. */
    lua_checkstack(lua, USUAL_STACK);
    lua_pushcfunction(lua, note_line);
    push_scope(lua);
    const char *chunk = interpreter->program->chunk;
    budget_open(&interpreter->budget, 1);
    int status = luaL_loadbufferx(lua, chunk, strlen(chunk), "=" CHUNK_NAME, "t");
    const char *excess = budget_close(&interpreter->budget);
    interpreter->least_weight = interpreter->budget.weight;
    return status == LUA_OK || take_error(interpreter, excess, error);
}

Interpreter *interpreter_new(const Program *program, Error *error) {
    Interpreter *interpreter = memory_new(1, sizeof *interpreter);
    interpreter->program = program;
    if (load(interpreter, error))
        return interpreter;
    interpreter_free(interpreter);
    return NULL;
}

void interpreter_free(Interpreter *interpreter) {
    if (!interpreter)
        return;
    lua_close(interpreter->budget.lua);
    position_clear(&interpreter->scratch);
    free(interpreter);
}

/* A result such as 18/5 - 3 is a few roundings from its fraction. But any number is that near to
 * some fraction, so the further off it is, the smaller the denominator must be. */
static bool is_rounding_of(double real, double numerator, double denominator) {
    double error = fabs(real - numerator / denominator);
    if (error == 0)
        return fabs(numerator) * denominator < 0x1p44;
    return numerator != 0 && error < 0x1p-46 * fmax(1, fabs(real)) &&
           error * denominator * denominator < 0x1p-28;
}

/* By the convergents of its continued fraction. */
ScriptNumber script_number_of_real(double real) {
    if (real == floor(real))
        return fabs(real) < 0x1p44 ? (ScriptNumber){real + 0.0, (int64_t)real, 1}
                                   : (ScriptNumber){real};
    double rest = real, denominator = 1, earlier = 0;
    while (denominator <= MOST_EXACT_DENOMINATOR) {
        double numerator = round(real * denominator);
        if (is_rounding_of(real, numerator, denominator))
            return (ScriptNumber){real, (int64_t)numerator, (int64_t)denominator,
                                  .is_rounded = numerator / denominator != real};
        rest = 1 / (rest - floor(rest));
        double next = floor(rest) * denominator + earlier;
        earlier = denominator;
        denominator = next;
    }
    return (ScriptNumber){real};
}

static ScriptNumber read_number(lua_State *lua) {
    if (lua_isboolean(lua, -1) || lua_isinteger(lua, -1)) {
        int64_t whole = lua_isinteger(lua, -1) ? lua_tointeger(lua, -1) : lua_toboolean(lua, -1);
        return (ScriptNumber){(double)whole, whole, 1};
    }
    if (lua_type(lua, -1) != LUA_TNUMBER)
        luaL_error(lua, "a statistic must give a number, not %s%s", lua_isnil(lua, -1) ? "" : "a ",
                   luaL_typename(lua, -1));
    if (!isfinite(lua_tonumber(lua, -1)))
        luaL_error(lua, "the result is no finite number, as after a division by 0");
    return script_number_of_real(lua_tonumber(lua, -1));
}

/* In Lua even 0 is true, so a number would match every position. */
static ScriptNumber read_truth(lua_State *lua) {
    if (lua_type(lua, -1) == LUA_TNUMBER || lua_istable(lua, -1) || lua_isfunction(lua, -1))
        luaL_error(lua, "a filter must give true or false, not a %s; compare it, as in “ones > 0”",
                   luaL_typename(lua, -1));
    int holds = lua_toboolean(lua, -1);
    return (ScriptNumber){holds, holds, 1};
}

/* Takes the scope and the script. Every call has globals of its own, so that nothing is kept. */
static int run(lua_State *lua) {
    const Program *program = interpreter_of(lua)->program;
    ScriptCall *call = interpreter_of(lua)->call;
    lua_newtable(lua);
    lua_pushvalue(lua, 1);
    lua_setmetatable(lua, -2);
    if (program->reads_piles)
        push_piles(lua, call->partition);
    for (size_t i = 0; i < program->measure_count; i++)
        lua_pushinteger(lua, call->measures[i]);
    lua_call(lua, lua_gettop(lua) - 2, 1);
    if (program->kind == SCRIPT_MAP)
        read_piles(lua, -1, "a move must give", call->next);
    else
        call->number = program->kind == SCRIPT_FILTER ? read_truth(lua) : read_number(lua);
    return 0;
}

bool interpreter_call(Interpreter *interpreter, ScriptCall *call, uint64_t *work, Error *error) {
    Budget *budget = &interpreter->budget;
    lua_State *lua = budget->lua;
    interpreter->call = call;
    interpreter->line = 0;
    lua_pushcfunction(lua, run);
    lua_pushvalue(lua, SCOPE);
    lua_pushvalue(lua, SCRIPT);
    budget_open(budget, interpreter->least_weight);
    int status = lua_pcall(lua, 2, 0, ERROR_HANDLER);
    const char *excess = budget_close(budget);
    *work += WORK_OF_A_CALL + WORK_OF_A_STEP * budget->steps + budget->bytes / BYTES_A_UNIT_OF_WORK;
    bool done = status == LUA_OK || take_error(interpreter, excess, error);
    /* A stack that has grown would serve the next call without adding to its weight. */
    if (!done || budget->weight > interpreter->least_weight) {
        lua_close(lua);
        load(interpreter, &(Error){0});
    }
    return done;
}
