package form

import "deadair/scenes/internal/ui"

// Pane is what a scrolling form keeps between frames.
type Pane struct {
	scroll ui.ScrollState
	// open is the key of the one card that is unfolded, such as "exit[0]".
	open string
	// unfolded is set until the open card has been scrolled into view.
	unfolded bool
}

// Show fills the rest of a tab with a form that scrolls. Call it within [ui.Frame.Form].
func (p *Pane) Show(f *ui.Frame, r ui.Rect, env Env, describe func(*Form)) {
	r.W += 8 // the scroll bar may use the margin
	f.Scroll(r, &p.scroll, func(column *ui.Rect) {
		b := New(f, column, env)
		b.pane = p
		b.window = r
		describe(b)
		column.CutTop(Gap)
	})
}

// Open returns the key of the card that is unfolded, or "".
func (p *Pane) Open() string { return p.open }

// Unfold opens a card in place of any other, and scrolls to it.
func (p *Pane) Unfold(key string) {
	p.open = key
	p.unfolded = true
}

// Fold closes the open card.
func (b *Form) Fold() { b.pane.open = "" }
