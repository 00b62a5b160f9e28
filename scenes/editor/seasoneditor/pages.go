package seasoneditor

import (
	"fmt"
	"path/filepath"
	"slices"

	"deadair/internal/words"
	"deadair/maps"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/widgets"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

const endingTitleField = "Title of the ending"

func (sc *Scene) showPage(e *edit, column *ui.Rect) {
	chapter := slices.IndexFunc(e.season.Chapters, func(ch maps.Chapter) bool { return ch.ID == sc.shown })
	ending := slices.IndexFunc(e.season.Endings, func(end maps.Ending) bool { return end.ID == sc.shown })
	switch {
	case chapter >= 0:
		sc.chapterPage(e, column, chapter)
	case ending >= 0:
		e.endingPage(column, ending)
	default:
		sc.shown = ""
		e.basics(column)
		e.characters(column)
		e.counters(column)
	}
	column.CutTop(40)
}

func (sc *Scene) chapterPage(e *edit, column *ui.Rect, i int) {
	ch := &e.season.Chapters[i]
	key := fmt.Sprintf("episode[%d]", i)
	heading := line(column)
	if len(e.season.Chapters)+len(e.season.Endings) > 1 {
		arrange(e, &heading, "episode", &e.season.Chapters, i)
	}
	if ch.File != "" && e.Button(right(&heading, 120), ui.Button{Label: "Edit its table", Size: 14}) {
		sc.whenSaved(func() { sc.editEpisode(ch.File) })
	}
	e.Text(heading, chapterTitle(ch), ui.Strong(22))
	if ch.Episode == nil {
		widgets.Problem(e.Frame, column, "This episode cannot be read. Mend its file and open the season again, or remove it.")
	} else {
		e.note(column, ch.Episode.Synopsis)
	}
	e.warn(column, key)
	e.cues(column, "Before", key+".before", &ch.Before, nil)
	e.cues(column, "After", key+".after", &ch.After, ch)
	e.links(column, key+".next", i)
}

func (sc *Scene) editEpisode(file string) {
	if doc, err := store.OpenDocument(filepath.Join(filepath.Dir(sc.doc.Path), file)); err != nil {
		sc.dialogs.Report("The episode cannot be opened", err.Error(), "")
	} else {
		sc.app.Open.Editor(doc)
	}
}

func (e *edit) endingPage(column *ui.Rect, i int) {
	ending := &e.season.Endings[i]
	key := fmt.Sprintf("ending[%d]", i)
	heading := line(column)
	if len(e.season.Chapters)+len(e.season.Endings) > 1 {
		arrange(e, &heading, "ending", &e.season.Endings, i)
	}
	e.Text(heading, endingTitle(ending), ui.Strong(22))
	e.warn(column, key)
	row := line(column)
	if e.Check(right(&row, 150), ui.Button{Label: "A good ending", Help: "The cast has come through.", On: ending.Good}) {
		ending.Good = !ending.Good
	}
	if e.text(row, &ending.Title, ui.Field{Name: endingTitleField, Hint: endingTitleField}) {
		e.run = key // the page's id changes with each letter
		*e.shown = retitleEnding(e.season, ending)
	}
	e.cues(column, "Ending", key+".text", &ending.Text, nil)
}

func (e *edit) basics(column *ui.Rect) {
	s := e.season
	e.Section(column, "The season")
	row := line(column)
	posters := []option[maps.Motif]{{"", "Poster: the first episode's"}}
	for _, motif := range maps.Motifs() {
		posters = append(posters, option[maps.Motif]{motif, "Poster: " + words.Spaced(motif)})
	}
	pick(e, right(&row, 230), "Poster", &s.Poster, posters)
	e.text(row, &s.Title, ui.Field{Name: "Title", Hint: "Title"})
	e.textArea(column, &s.Synopsis, ui.Field{Name: "Synopsis", Hint: "What it is about", MaxLength: maps.MaxSynopsis})
}

func (e *edit) characters(column *ui.Rect) {
	s := e.season
	e.Section(column, "Characters")
	e.note(column, "The first episode's cast plays them all. A character can be given lines, and one who is a post joins the cast by living through that episode. "+
		"Any model or post that has an id can be one.")
	parts := e.parts()
	for i := range s.Characters {
		who := &s.Characters[i]
		row := line(column)
		arrange(e, &row, "character", &s.Characters, i)
		name := labelOf(parts, who.ID)
		e.Text(row, name, ui.Strong(15))
		e.warn(column, fmt.Sprintf("character[%d].id", i))
		e.textArea(column, &who.History, ui.Field{Name: "History of " + string(who.ID), Hint: "Who is " + name + "?", MaxLength: maps.MaxLine})
		e.textArea(column, &who.Farewell, ui.Field{Name: "Farewell to " + string(who.ID), Hint: "A caption for when " + name + " has died", MaxLength: maps.MaxLine})
	}
	parts = slices.DeleteFunc(parts, func(o option[maps.ID]) bool { return s.Character(o.value) != nil })
	if len(parts) > 0 && len(s.Characters) < maps.MaxClauses {
		const label = "Add a character"
		var id maps.ID
		row := line(column)
		e.Text(left(&row, 120), label, ui.Quiet(14))
		if pick(e, left(&row, 240), label, &id, parts) {
			cast(s, id)
			e.Edit("History of " + string(id))
		}
	}
}

func (e *edit) counters(column *ui.Rect) {
	s := e.season
	e.Section(column, "Counters")
	e.note(column, "A counter keeps its value from one episode to the next. An episode's own counter with the same id starts at that value, and hands its last one back.")
	for i := range s.Counters {
		counter := &s.Counters[i]
		row := line(column)
		arrange(e, &row, "counter", &s.Counters, i)
		e.Text(left(&row, 160), string(counter.ID), ui.Strong(15))
		e.text(row, &counter.Name, ui.Field{Name: "Name of " + string(counter.ID), Hint: "What players see. With no name, it is hidden"})
		e.warn(column, fmt.Sprintf("counter[%d].id", i))
		if counter.Name != "" {
			e.textArea(column, &counter.Text, ui.Field{Name: "Text of " + string(counter.ID), Hint: "What it counts, and why that matters", MaxLength: maps.MaxLine})
		}
	}
	row := line(column)
	e.Text(left(&row, 120), "Add a counter", ui.Quiet(14))
	refusal := e.Entry(left(&row, 240), "", ui.Field{Name: "Add a counter", Hint: "Its id, and then Enter"}, "", func(typed string) string {
		switch id := draft.Slug(typed); {
		case id == "":
		case len(s.Counters) == maps.MaxClauses:
			return "There can be no more."
		case slices.ContainsFunc(s.Counters, func(c maps.SeasonCounter) bool { return c.ID == id }):
			return "The season has that one."
		default:
			s.Counters = append(s.Counters, maps.SeasonCounter{ID: id, Name: words.Label(id)})
		}
		return ""
	})
	widgets.Problem(e.Frame, column, refusal)
}
