#include "window/status_bar.h"

#include "model/words.h"
#include "window/board_view.h"
#include "window/widgets.h"

struct status_bar {
    struct window *window;
    GtkWidget *headline;
    GtkWidget *note;
    GtkWidget *swap;
    GtkWidget *pause;
    GtkWidget *again;
    GtkWidget *editing;
    GtkWidget *mover;
};

static GtkWidget *primary(GtkWidget *button)
{
    gtk_widget_add_css_class(button, "primary");
    return button;
}

static GtkWidget *make_editing_buttons(struct status_bar *bar)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_widget_set_margin_top(box, 6);
    bar->mover = box_add(box, text_button("", "win.edit-mover"));
    box_add(box, text_button("Clear", "win.edit-clear"));
    GtkWidget *cancel = box_add(box, text_button("Cancel", "win.edit-cancel"));
    g_object_set(cancel, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
    box_add(box, primary(text_button("Play", "win.edit-finish")));
    return box;
}

static GtkWidget *make_line(void)
{
    return g_object_new(GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_STATUS, "xalign",
                        0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
}

GtkWidget *status_bar_new(struct window *window)
{
    struct status_bar *bar = window->status = g_new0(struct status_bar, 1);
    bar->window = window;
    GtkWidget *text = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    bar->headline = box_add(text, make_line());
    gtk_widget_add_css_class(bar->headline, "headline");
    bar->note = box_add(text, make_line());

    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    box_add(row, text);
    bar->swap = box_add(row, primary(text_button("", "win.swap")));
    bar->pause = box_add(row, text_button("", "win.pause"));
    bar->again = box_add(row, primary(text_button("Play again", "win.new")));

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(box, "status");
    box_add(box, row);
    bar->editing = box_add(box, make_editing_buttons(bar));
    return box;
}

/* A refusal is worth the room to wrap; other notes must not make the board jump as they change. */
static void show_note(struct status_bar *bar, struct phrase note, bool refusal)
{
    g_autofree char *text = g_utf8_make_valid(note.text, -1);
    bool whole = refusal || bar->window->controller->phase == PHASE_EDITING;
    g_object_set(bar->note, "label", text, "tooltip-text", text, "wrap", whole, "wrap-mode",
                 PANGO_WRAP_WORD_CHAR, "ellipsize",
                 whole ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END, NULL);
    if (refusal)
        gtk_widget_add_css_class(bar->note, "refusal");
    else
        gtk_widget_remove_css_class(bar->note, "refusal");
}

static void show_controller_note(struct status_bar *bar)
{
    const struct controller *controller = bar->window->controller;
    struct phrase note = controller->note;
    if (controller->phase == PHASE_OVER && !controller->refused)
        note = phrase("The game is over: %s.",
                      mancala_reason_message(mancala_game_reason(controller->game)));
    show_note(bar, note, controller->refused);
}

void status_bar_preview(struct status_bar *bar)
{
    const struct forecast *forecast = board_view_forecast(bar->window->board);
    if (forecast->cell == NO_CELL)
        show_controller_note(bar);
    else
        show_note(bar, words_for_forecast(bar->window->controller, forecast), false);
}

static void offer(GtkWidget *button, bool visible, const char *label)
{
    gtk_widget_set_visible(button, visible);
    gtk_button_set_label(GTK_BUTTON(button), label);
}

void status_bar_refresh(struct status_bar *bar)
{
    const struct controller *controller = bar->window->controller;
    enum phase phase = controller->phase;
    gtk_label_set_text(GTK_LABEL(bar->headline), words_for_headline(controller).text);
    show_controller_note(bar);

    mancala_move swap = controller_pitless_move(controller);
    struct phrase score = words_for_score(controller, swap);
    offer(bar->swap, swap != MANCALA_MOVE_NONE,
          score.text[0] ? phrase("Swap sides (%s)", score.text).text : "Swap sides");
    bool watching = controller->settings.seating == SEATING_WATCH &&
                    (phase == PHASE_THINKING || phase == PHASE_MOVING);
    offer(bar->pause, watching || phase == PHASE_PAUSED, controller->paused ? "Continue" : "Pause");
    gtk_widget_set_visible(bar->again, phase == PHASE_OVER);
    gtk_widget_set_visible(bar->editing, phase == PHASE_EDITING);
    offer(bar->mover, true, phrase("%s to move", words_for_side(controller->mover)).text);
}
