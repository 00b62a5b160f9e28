package seasoneditor

import (
	"fmt"
	"slices"

	"deadair/maps"
	"deadair/scenes/internal/ui"
)

// indent sets conditions in from what they belong to.
const indent = 20

func kindOptions() []option[maps.SeasonConditionKind] {
	return []option[maps.SeasonConditionKind]{
		{maps.AfterResult, "the cast"},
		{maps.AfterWon, "they won"},
		{maps.AfterFired, "this happened"},
		{maps.AfterPlayed, "they played"},
		{maps.WhileCounter, "the counter"},
		{maps.WhileAlive, "this one lives"},
		{maps.WhileLiving, "the living are"},
	}
}

// addCondition describes the button that adds a condition, at the right of a row.
func (e *edit) addCondition(row *ui.Rect, when *[]maps.SeasonCondition, played *maps.Chapter) {
	if e.add(right(row, 76), ui.Button{Label: "Only if…", Help: "Add a condition. All of them must hold."}, len(*when), maps.MaxClauses) {
		*when = append(*when, e.newCondition(maps.AfterResult, played))
	}
}

// newCondition returns one of a kind, about the likeliest things.
func (e *edit) newCondition(kind maps.SeasonConditionKind, played *maps.Chapter) maps.SeasonCondition {
	c := maps.SeasonCondition{Kind: kind}
	switch kind {
	case maps.AfterResult:
		c.Result = maps.Victory
	case maps.WhileCounter, maps.WhileLiving:
		c.Number = 1
	default:
	}
	if things := e.things(&c, played); len(things) > 0 && kind != maps.WhileAlive {
		c.Thing = things[0].value
	}
	return c
}

// conditions has a row for each.
func (e *edit) conditions(column *ui.Rect, owner string, when *[]maps.SeasonCondition, played *maps.Chapter) {
	for i := range *when {
		c := &(*when)[i]
		name := fmt.Sprintf("%s, condition %d: ", owner, i+1)
		row := line(column)
		row.CutLeft(indent)
		if e.small(&row, "×", "Remove this condition.", true) {
			e.later("removing the condition", func() { *when = slices.Delete(*when, i, i+1) })
		}
		pick(e, left(&row, 84), name+"if", &c.Not, []option[bool]{{false, "if"}, {true, "unless"}})
		if pick(e, left(&row, 136), name+"kind", &c.Kind, kindOptions()) {
			negated := c.Not
			*c = e.newCondition(c.Kind, played)
			c.Not = negated
		}
		e.conditionValues(column, row, name, c, played)
	}
}

func (e *edit) conditionValues(column *ui.Rect, row ui.Rect, name string, c *maps.SeasonCondition, played *maps.Chapter) {
	switch c.Kind {
	case maps.AfterResult, maps.AfterWon, maps.AfterFired:
		episodes := e.chapterOptions(0, len(e.season.Chapters))
		if played != nil || c.Kind == maps.AfterResult {
			episodes = slices.Insert(episodes, 0, option[maps.ID]{"", "the one just played"})
		}
		pick(e, right(&row, 170), name+"episode", &c.In, episodes)
		e.Text(right(&row, 14), "in", ui.Quiet(14))
	case maps.WhileCounter, maps.WhileLiving:
		least, most := -maps.MaxCount, maps.MaxCount
		if c.Kind == maps.WhileLiving {
			least, most = 1, maps.MaxModels
		}
		e.number(right(&row, 70), name+"at least", &c.Number, least, most)
		e.Text(right(&row, 54), "at least", ui.Quiet(14))
	default:
	}
	switch c.Kind {
	case maps.AfterResult:
		pick(e, row, name+"result", &c.Result, []option[maps.Verdict]{{maps.Victory, "won"}, {maps.Defeat, "lost"}, {maps.Draw, "drew"}})
	case maps.WhileLiving:
	case maps.AfterWon, maps.AfterFired: // these are whole sentences, and need a row of their own
		row = line(column)
		row.CutLeft(indent)
		pick(e, row, name+"which", &c.Thing, e.things(c, played))
	default:
		if pick(e, row, name+"which", &c.Thing, e.things(c, played)) && c.Kind == maps.WhileAlive {
			cast(e.season, c.Thing)
		}
	}
}
