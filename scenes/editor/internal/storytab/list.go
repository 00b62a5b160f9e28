package storytab

import (
	"fmt"
	"slices"

	"deadair/gamecore/sentence"
	"deadair/maps"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/internal/search"
	"deadair/scenes/internal/ui"
)

// list is the state of one section's list.
type list struct {
	scroll ui.ScrollState
	// sought narrows it to the entries that have some words, and flaggedOnly to those with a problem.
	sought      string
	flaggedOnly bool
	// reveal, if set, is an entry to scroll to.
	reveal entry
	// cards are kept for as long as the episode that they are of.
	of    *maps.Episode
	cards []card
}

// longList is the length from which a list can be searched.
const longList = 6

// list shows the current section's entries. Only those in view are described, however many there are.
func (b *builder) list(l *list) {
	// A drag on the table edits in every frame, and changes no words.
	dragging := b.Frame.Primary.Down && b.Frame.Primary.Dragged && l.of != nil && len(l.cards) == b.section.count(b.Episode)
	if l.of != b.Episode && !dragging {
		l.of = b.Episode
		l.cards = b.cards()
	}
	problems := b.problems()
	flagged := func(c card) bool { return c.unset || len(problems[c.entry]) > 0 }
	b.addButton()
	shown := b.filter(l, flagged)
	reveal := l.reveal
	l.reveal = entry{}
	b.scrolling(&l.scroll, func(window ui.Rect) {
		top := b.Column.Y
		for _, c := range shown {
			r := b.Column.CutTop(c.height(len(problems[c.entry]) > 0))
			b.Column.CutTop(form.Gap)
			if c.entry == reveal {
				l.scroll.Reveal(r.Y-top, r.H+form.Gap, window.H)
				b.Frame.Redraw()
			}
			// One beyond each end is described, so that the keyboard can reach it.
			if r.Y+2*r.H > window.Y && r.Y-r.H < window.Y+window.H {
				b.card(r, c, problems[c.entry])
			}
		}
		b.explainList(len(l.cards), len(shown))
	})
}

// filter offers ways to narrow a long list, and returns the cards that are left.
func (b *builder) filter(l *list, flagged func(card) bool) []card {
	if len(l.cards) < longList && l.sought == "" {
		return l.cards
	}
	faulty := 0
	for _, c := range l.cards {
		if flagged(c) {
			faulty++
		}
	}
	r := b.Line()
	l.flaggedOnly = l.flaggedOnly && faulty > 0
	if faulty > 0 {
		button := ui.Button{Label: fmt.Sprint(faulty, " to fix"), Help: "Show only those that have a problem.", On: l.flaggedOnly, Size: 12}
		l.flaggedOnly = l.flaggedOnly != b.Frame.Button(r.CutRight(84), button)
		r.CutRight(form.Gap)
	}
	field := ui.Field{Name: "Find", Hint: fmt.Sprintf("Find among %d…", len(l.cards)), MaxLength: maps.MaxName}
	b.Frame.FormField(r, &l.sought, field, "Shows only those that have all the words that you type.")
	query := search.For(l.sought)
	return slices.DeleteFunc(slices.Clone(l.cards), func(c card) bool {
		return l.flaggedOnly && !flagged(c) || !query.Finds(c.words)
	})
}

func (b *builder) explainList(all, shown int) {
	switch {
	case all > 0 && shown == 0:
		b.Note("None has those words.")
	case b.section == gates:
		b.Note("Exits and spawn points are added under Features in the Episode tab. Here they can be made to wait for something.")
	case all > 0:
	case b.section == triggers:
		b.Note("A trigger waits for something, such as a turn or a survivor coming near, and then makes things happen. Add one, or start from a recipe.")
	default:
		b.Note("An objective tells a side what to do, and scores when it is done. Add one, or start from a recipe.")
	}
}

// problems returns what the checks say of each entry, as sentences.
func (b *builder) problems() map[entry][]string {
	found := map[entry][]string{}
	for _, finding := range b.env.Findings() {
		en, ok := entryAt(finding.Key)
		if !ok {
			continue
		}
		if text := (sentence.Sentence{{Text: finding.Cause + "."}}).Capitalised().String(); !slices.Contains(found[en], text) {
			found[en] = append(found[en], text)
		}
	}
	return found
}
