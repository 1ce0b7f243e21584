#include "window/move_list.h"

#include "model/review.h"
#include "model/words.h"
#include "window/widgets.h"

/* Row n stands for the position after n plies. */
struct move_list {
    struct window *window;
    GtkStringList *rows;
    GtkSingleSelection *selection;
    GtkWidget *view;
};

static void make_row(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, NULL);
    PangoTabArray *tabs = pango_tab_array_new_with_positions(
        3, TRUE, PANGO_TAB_LEFT, 44, PANGO_TAB_LEFT, 132, PANGO_TAB_LEFT, 160);
    gtk_label_set_tabs(GTK_LABEL(label), tabs);
    pango_tab_array_free(tabs);
    gtk_list_item_set_child(item, label);
}

static void fill_row(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static void on_select(GtkSingleSelection *selection, GParamSpec *property G_GNUC_UNUSED,
                      struct move_list *list)
{
    if (list->window->refreshing)
        return;
    review_go_to(list->window->controller, (int)gtk_single_selection_get_selected(selection));
    window_refresh(list->window);
}

static GtkWidget *make_steppers(void)
{
    GtkWidget *box = linked_box();
    gtk_box_set_homogeneous(GTK_BOX(box), TRUE);
    box_add(box, icon_button("go-first-symbolic", "To the start", "win.first"));
    box_add(box, icon_button("go-previous-symbolic", "One move back", "win.previous"));
    box_add(box, icon_button("go-next-symbolic", "One move forward", "win.next"));
    box_add(box, icon_button("go-last-symbolic", "To the last move", "win.last"));
    return box;
}

GtkWidget *move_list_new(struct window *window)
{
    struct move_list *list = window->moves = g_new0(struct move_list, 1);
    list->window = window;
    list->rows = gtk_string_list_new((const char *const[]){"Start", NULL});
    list->selection = gtk_single_selection_new(G_LIST_MODEL(list->rows));
    g_signal_connect(list->selection, "notify::selected", G_CALLBACK(on_select), list);
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(make_row), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(fill_row), NULL);
    list->view = gtk_list_view_new(GTK_SELECTION_MODEL(list->selection), factory);
    name_widget(list->view, "Moves");

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_widget_add_css_class(box_add(box, scroller(list->view)), "moves");
    box_add(box, make_steppers());
    return box;
}

static char *describe_entry(const struct controller *controller, int ply,
                            const struct review_entry *entry)
{
    /* The gain of a move under way is for the seeds to show first. */
    bool under_way =
        controller->phase == PHASE_MOVING && ply == mancala_game_ply(controller->game) - 1;
    return g_strdup_printf(
        "%d.\t%s\t%s\t%s", ply + 1, words_for_player(controller, entry->side),
        words_for_letter(controller_rules(controller), entry->side, entry->move).text,
        entry->gained > 0 && !under_way ? phrase("+%d", entry->gained).text : "");
}

/* Leaves alone the rows that are right, so that the list keeps its place. */
static void update_rows(struct move_list *list, const struct review_entry *entries, int count)
{
    g_autoptr(GPtrArray) added = g_ptr_array_new_with_free_func(g_free);
    guint shown = g_list_model_get_n_items(G_LIST_MODEL(list->rows));
    guint kept = 1;
    for (int ply = 0; ply < count; ply++) {
        g_autofree char *row = describe_entry(list->window->controller, ply, &entries[ply]);
        if (kept == shown)
            g_ptr_array_add(added, g_steal_pointer(&row));
        else if (g_strcmp0(row, gtk_string_list_get_string(list->rows, kept++)) != 0)
            gtk_string_list_splice(list->rows, kept - 1, 1, (const char *const[]){row, NULL});
    }
    g_ptr_array_add(added, NULL);
    gtk_string_list_splice(list->rows, kept, shown - kept, (const char *const *)added->pdata);
}

static gboolean scroll_to_selection(GtkWidget *view, GdkFrameClock *clock G_GNUC_UNUSED,
                                    gpointer selection)
{
    gtk_widget_activate_action(view, "list.scroll-to-item", "u",
                               gtk_single_selection_get_selected(selection));
    return G_SOURCE_REMOVE;
}

void move_list_refresh(struct move_list *list)
{
    const struct controller *controller = list->window->controller;
    int count = mancala_game_history_length(controller->game);
    g_autofree struct review_entry *entries = g_new(struct review_entry, (gsize)count);
    if (review_list(controller, entries) < 0)
        return;
    update_rows(list, entries, count);
    gtk_single_selection_set_selected(list->selection, (guint)mancala_game_ply(controller->game));
    gtk_widget_set_sensitive(list->view, controller->phase != PHASE_EDITING);
    gtk_widget_add_tick_callback(list->view, scroll_to_selection, list->selection, NULL);
}
