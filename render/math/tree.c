#include "render/math/tree.h"

#include "sim/base/memory.h"

static void tree_destroy(void *object) {
    MathTree *tree = object;
    while (tree->last_made) {
        MathNode *node = tree->last_made;
        tree->last_made = node->made_before;
        free(node->text);
        free(node);
    }
    free(tree);
}

MathTree *math_tree_new(bool display) {
    MathTree *tree = memory_new(1, sizeof *tree);
    shared_init(&tree->shared, tree_destroy);
    tree->display = display;
    return tree;
}

MathNode *math_tree_add(MathTree *tree, MathNode node) {
    node.made_before = tree->last_made;
    tree->last_made = memory_copy(&node, 1, sizeof node);
    tree->node_count++;
    return tree->last_made;
}

AtomClass math_atom_after(AtomClass before, const MathNode *node) {
    bool has_operand = before == ATOM_ORDINARY || before == ATOM_CLOSE || before == ATOM_INNER;
    return node->atom == ATOM_BINARY && !has_operand ? ATOM_ORDINARY : node->atom;
}

const MathNode *math_sole_node(const MathNode *list) {
    while (list && !list->next && list->kind == MATH_GROUP && list->atom == ATOM_ORDINARY)
        list = list->body;
    return list && !list->next ? list : NULL;
}

const MathNode *math_sole_symbol(const MathNode *list) {
    const MathNode *sole = math_sole_node(list);
    return sole && sole->kind == MATH_SYMBOL ? sole : NULL;
}

size_t math_list_length(const MathNode *list) {
    size_t length = 0;
    for (; list; list = list->next)
        length++;
    return length;
}

size_t math_column_count(const MathNode *table) {
    size_t most = 0;
    for (const MathNode *row = table->body; row; row = row->next) {
        size_t cells = math_list_length(row->body);
        most = MAX(most, cells);
    }
    return most;
}
