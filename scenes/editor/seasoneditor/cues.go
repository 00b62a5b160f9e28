package seasoneditor

import (
	"fmt"

	"deadair/maps"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/internal/ui"
)

// cues is a section for what is said and counted at one point. played is the episode that has just been played, if that is certain.
func (e *edit) cues(column *ui.Rect, title, key string, cues *[]maps.Cue, played *maps.Chapter) {
	e.Section(column, title)
	name := func(i int) string { return fmt.Sprintf("%s %d", title, i+1) }
	for i := range *cues {
		cue := &(*cues)[i]
		row := line(column)
		arrange(e, &row, "line", cues, i)
		e.addCondition(&row, &cue.When, played)
		if cue.Kind == maps.DoAdd {
			e.step(row, name(i), cue)
		} else {
			e.speech(column, row, name(i), cue)
		}
		e.conditions(column, name(i), &cue.When, played)
		e.warn(column, fmt.Sprintf("%s[%d]", key, i))
		column.CutTop(form.Gap)
	}
	row := line(column)
	if e.add(left(&row, 130), ui.Button{Label: "Add a line"}, len(*cues), maps.MaxClauses) {
		e.Edit(name(len(*cues)) + ": words")
		*cues = append(*cues, maps.Cue{Kind: maps.DoSay})
	}
	count := ui.Button{Label: "Add to a counter"}
	if len(e.season.Counters) == 0 {
		count.Refusal = "The season has no counter. Add one on its first page."
	}
	if e.add(left(&row, 160), count, len(*cues), maps.MaxClauses) {
		*cues = append(*cues, maps.Cue{Kind: maps.DoAdd, Add: 1, Counter: e.season.Counters[0].ID})
	}
}

func (e *edit) step(row ui.Rect, name string, cue *maps.Cue) {
	e.Text(left(&row, 30), "Add", ui.Plain(14))
	e.number(left(&row, 70), name+": amount", &cue.Add, -maps.MaxCount, maps.MaxCount)
	e.Text(left(&row, 16), "to", ui.Plain(14))
	pick(e, left(&row, 200), name+": counter", &cue.Counter, e.counterOptions())
}

func (e *edit) speech(column *ui.Rect, row ui.Rect, name string, cue *maps.Cue) {
	if pick(e, left(&row, 220), name+": speaker", &cue.By, append([]option[maps.ID]{{"", "A caption"}}, e.parts()...)) {
		cast(e.season, cue.By)
		if cue.By == "" {
			cue.Otherwise = ""
		}
	}
	area := *column
	if cue.By != "" {
		beside := area.CutRight(area.W * 0.42)
		area.CutRight(form.Gap)
		e.textArea(&area, &cue.Text, wordsField(name))
		e.textArea(&beside, &cue.Otherwise, ui.Field{Name: name + ": otherwise", Hint: "If dead or absent, another says", MaxLength: maps.MaxLine})
		area.Y = max(area.Y, beside.Y)
	} else {
		e.textArea(&area, &cue.Text, wordsField(name))
	}
	column.CutTop(area.Y - column.Y)
}

func wordsField(name string) ui.Field {
	return ui.Field{Name: name + ": words", Hint: "Type the words", MaxLength: maps.MaxLine}
}

// links is the section for the ways on from an episode.
func (e *edit) links(column *ui.Rect, key string, chapter int) {
	ch := &e.season.Chapters[chapter]
	places := append(e.chapterOptions(chapter+1, len(e.season.Chapters)), e.endingOptions()...)
	e.Section(column, "Then")
	switch links := e.season.Links(ch); {
	case len(ch.Next) > 0:
		e.note(column, "The first way that is open is taken. If it has words, the player chooses among all the open ways that have.")
	case len(links) > 0:
		e.note(column, "The season goes on to "+labelOf(places, links[0].To)+".")
	default:
		e.note(column, "The season ends.")
	}
	for i := range ch.Next {
		link := &ch.Next[i]
		name := fmt.Sprintf("Way %d", i+1)
		row := line(column)
		arrange(e, &row, "way", &ch.Next, i)
		e.addCondition(&row, &link.When, ch)
		pick(e, left(&row, 220), name+": to", &link.To, places)
		e.text(row, &link.Choice, ui.Field{Name: name + ": choice", Hint: "Words, if the player chooses"})
		e.conditions(column, name, &link.When, ch)
		e.warn(column, fmt.Sprintf("%s[%d]", key, i))
	}
	e.warn(column, key)
	row := line(column)
	if len(places) > 0 && e.add(left(&row, 130), ui.Button{Label: "Add a way"}, len(ch.Next), maps.MaxLinks) {
		ch.Next = append(ch.Next, maps.Link{To: places[min(len(ch.Next), len(places)-1)].value})
	}
}
