// Package reference shows a ruleset's articles over any scene.
package reference

import (
	"slices"

	"deadair/gamecore"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// Book is the rule reference. A scene sets InputBlocked on its frame while the book is open,
// and calls [Book.Update] after describing everything else.
type Book struct {
	articles []gamecore.Article
	// seen is set once it has been described since it was opened.
	open, seen bool
	// page indexes the current article, and history those to go back to.
	page    int
	history []int
	// related are the other rules that bear on what the player was pointing at.
	related []gamecore.RuleID
	// scroll is the number of the page's rows that are hidden above.
	scroll float64
	index  index
}

// New returns a closed book.
func New(articles []gamecore.Article) *Book { return &Book{articles: articles} }

// IsOpen reports whether the book is shown.
func (b *Book) IsOpen() bool { return b.open }

// Showing returns the rule that the book is open at.
func (b *Book) Showing() gamecore.RuleID { return b.articles[b.page].ID }

// Open shows a rule. For one that it does not hold, it opens where it was left.
func (b *Book) Open(id gamecore.RuleID) {
	if len(b.articles) == 0 {
		return
	}
	b.open = true
	b.seen = false
	b.related = nil
	b.index = index{}
	if page := b.find(id); page >= 0 {
		b.page, b.history = page, nil
	}
	b.turnTo(b.page)
}

func (b *Book) find(id gamecore.RuleID) int {
	return slices.IndexFunc(b.articles, func(a gamecore.Article) bool { return a.ID == id })
}

func (b *Book) turnTo(page int) {
	b.page, b.scroll = page, 0
	b.index.chapter = b.articles[page].Chapter
	b.index.reveal = true
}

// follow turns to a page in a way that Back undoes.
func (b *Book) follow(page int) {
	if page >= 0 && page != b.page {
		b.history = append(b.history, b.page)
		b.turnTo(page)
	}
}

// Update describes the book if it is open. If not, it opens it when the player
// follows a link or gives the Rules command.
func (b *Book) Update(f *ui.Frame) {
	if b.open {
		b.show(f)
		return
	}
	if rules, ok := gameui.RulesRequested(f); ok {
		rules = append(rules, "")
		b.Open(rules[0])
		b.related = rules
		f.Redraw()
	}
}

func (b *Book) show(f *ui.Frame) {
	r := f.Dialog("The rules", min(f.Window.W-80, 1120), min(f.Window.H-32, 820))
	if !b.seen {
		f.CancelClick() // ignore the click that opened it
	}
	outside := b.seen && f.Primary.Clicked() && !r.Inset(-28, -74).Contains(f.Primary.From)
	b.seen = true
	head := ui.Rect{X: r.X, Y: r.Y - 56, W: r.W, H: 34}
	if f.Button(head.CutRight(110), ui.Button{Label: "Close", Command: ui.Cancel}) || f.Pressed(ui.Rules) || outside {
		b.open = false
	}
	head.CutRight(6)
	back := ui.Button{Label: "← Back"}
	if len(b.history) == 0 {
		back.Refusal = "This is the first page that you opened."
	}
	if last := len(b.history) - 1; f.Button(head.CutRight(110), back) {
		b.turnTo(b.history[last])
		b.history = b.history[:last]
	}
	b.showIndex(f, r.CutLeft(280))
	r.CutLeft(30)
	b.showPage(f, r)
	if rules, ok := gameui.RulesRequested(f); ok && len(rules) > 0 {
		b.follow(b.find(rules[0]))
	}
}
