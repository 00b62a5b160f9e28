package seasoneditor

import (
	"cmp"
	"slices"

	"deadair/internal/words"
	"deadair/maps"
)

func labelOf(options []option[maps.ID], id maps.ID) string {
	if i := slices.IndexFunc(options, func(o option[maps.ID]) bool { return o.value == id }); i >= 0 {
		return options[i].label
	}
	return string(id)
}

// parts lists the models and posts that are, or could be, characters.
func (e *edit) parts() (options []option[maps.ID]) {
	for _, m := range e.season.Parts() {
		options = append(options, option[maps.ID]{m.ID, cmp.Or(m.Name, words.Label(m.ID))})
	}
	return options
}

func (e *edit) chapterOptions(from, to int) (options []option[maps.ID]) {
	for _, ch := range e.season.Chapters[from:to] {
		options = append(options, option[maps.ID]{ch.ID, chapterTitle(&ch)})
	}
	return options
}

func (e *edit) endingOptions() (options []option[maps.ID]) {
	for _, ending := range e.season.Endings {
		options = append(options, option[maps.ID]{ending.ID, "Ending: " + endingTitle(&ending)})
	}
	return options
}

func (e *edit) counterOptions() (options []option[maps.ID]) {
	for _, c := range e.season.Counters {
		options = append(options, option[maps.ID]{c.ID, cmp.Or(c.Name, words.Label(c.ID))})
	}
	return options
}

// things lists what a condition could be about.
func (e *edit) things(c *maps.SeasonCondition, played *maps.Chapter) (options []option[maps.ID]) {
	in := cmp.Or(e.season.Chapter(c.In), played)
	switch {
	case c.Kind == maps.AfterPlayed:
		return e.chapterOptions(0, len(e.season.Chapters))
	case c.Kind == maps.WhileCounter:
		return e.counterOptions()
	case c.Kind == maps.WhileAlive:
		return e.parts()
	case in == nil || in.Episode == nil:
	case c.Kind == maps.AfterWon:
		for _, o := range in.Episode.Objectives {
			options = append(options, option[maps.ID]{o.ID, cmp.Or(o.Text, words.Label(o.ID))})
		}
	case c.Kind == maps.AfterFired:
		for _, t := range in.Episode.Triggers {
			options = append(options, option[maps.ID]{t.ID, cmp.Or(t.Name, words.Label(t.ID))})
		}
	}
	return options
}
