package storytab

import (
	"slices"
	"strings"

	"deadair/gamecore/sentence"
	"deadair/scenes/internal/ui"
)

// card is an entry as a list shows it.
type card struct {
	entry
	title string
	// lines are its sentence, wrapped, and words the title and the sentence, for searches.
	lines []string
	words string
	// unset is set if it names nothing where it should, or something that has gone.
	unset bool
}

// The measures of a card.
const (
	cardPad     = 8
	titleHeight = 20
	mostLines   = 5
)

func cardStyle() ui.Style { return ui.Plain(13) }

// cards puts each entry of the current section in words.
func (b *builder) cards() (cards []card) {
	width := b.Column.W - 3*cardPad
	for _, noun := range b.section.nouns() {
		for i := range count(b.Episode, noun) {
			en := entry{noun, i}
			s := en.sentence(b.Names, b.Episode)
			text := s.String()
			c := card{entry: en, title: en.title(b.Names), lines: b.Frame.Wrap(text, width, cardStyle()), unset: isUnset(s)}
			c.words = c.title + " " + text
			if len(c.lines) > mostLines {
				c.lines = append(c.lines[:mostLines-1], c.lines[mostLines-1]+" …")
			}
			cards = append(cards, c)
		}
	}
	return cards
}

func isUnset(s sentence.Sentence) bool {
	return slices.ContainsFunc(s, func(p sentence.Part) bool { return p.Unset })
}

func (c *card) height(hasProblem bool) float64 {
	lines := len(c.lines)
	if hasProblem || c.unset {
		lines++
	}
	return titleHeight + float64(lines)*cardStyle().Leading() + 1.5*cardPad
}

// card shows an entry in a list. A click opens its page.
func (b *builder) card(r ui.Rect, c card, problems []string) {
	f := b.Frame
	inside := r.Inset(cardPad, cardPad*0.75)
	head := inside.CutTop(titleHeight)
	more := head.CutRight(moreWidth)
	ordered := c.isOwn()
	onMenu := ordered && f.Primary.Released && more.Contains(f.Primary.From)
	if f.Tile(r, ui.Button{Label: c.title, Detail: strings.Join(c.lines, " ")}) && !onMenu {
		b.turnTo(c.entry)
	}
	if f.Highlighted(r) {
		b.pointed = c.entry
	}
	f.Text(head, c.title, ui.Strong(14))
	for _, line := range c.lines {
		f.Text(inside.CutTop(cardStyle().Leading()), line, cardStyle().In(ui.Quiet(0).Colour))
	}
	if c.unset {
		problems = []string{"Something in it has yet to be chosen."}
	}
	if len(problems) > 0 {
		f.Text(inside, problems[0], ui.Plain(12).In(ui.ErrorColour()))
		f.Border(r, 1, ui.ErrorColour())
	}
	if ordered {
		b.moreMenu(more, "More for "+c.title, func() []command { return b.entryCommands(c.entry) })
	}
}
