package orders

import (
	"slices"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// Entry is a line of a [List].
type Entry struct {
	Label string
	// Note is its odds, or how it would end the game.
	Note, Help string
	Rule       gamecore.RuleID
	Refusal    gamecore.Refusal
}

// List is the orders under an action, open above its button.
type List struct {
	Kind    gamecore.OrderKind
	Entries []Entry
	// Lit is the entry that is explained, and that Enter takes.
	Lit int
	// Pinned is set once its button has been pressed. It then takes the keys, and stays when the pointer leaves.
	Pinned bool
	// area is where it was last drawn.
	button, area ui.Rect
}

// NewList opens a list on its first allowed entry.
func NewList(kind gamecore.OrderKind, button ui.Rect, entries []Entry) *List {
	first := slices.IndexFunc(entries, func(e Entry) bool { return e.Refusal == "" })
	return &List{Kind: kind, Entries: entries, Lit: max(first, 0), button: button}
}

// IsOf reports whether the list is that of an action. A nil list is of none.
func (l *List) IsOf(kind gamecore.OrderKind) bool { return l != nil && l.Kind == kind }

// Near reports whether a point is on the list, on its button, or between them.
func (l *List) Near(at ui.Vec) bool {
	const margin = 6
	between := render.Span(ui.Vec{X: l.button.X, Y: l.area.Max().Y}, ui.Vec{X: l.area.Max().X, Y: l.button.Y})
	return l.button.Contains(at) || l.area.W > 0 && (l.area.Inset(-margin, -margin).Contains(at) || between.Contains(at))
}

// Covers reports whether a point is on the list. A nil list covers nothing.
func (l *List) Covers(at ui.Vec) bool { return l != nil && l.area.Contains(at) }

// Show draws the list at the foot of some bounds, and reports whether the lit entry has been taken.
func (l *List) Show(f *ui.Frame, bounds ui.Rect) (taken bool) {
	const width, pad, tallest, forHelp = 300, 6, 28, 90
	if l.Pinned && f.Repeated(ui.CursorUp) {
		l.Lit = wrap(l.Lit-1, len(l.Entries))
	}
	if l.Pinned && f.Repeated(ui.CursorDown) {
		l.Lit = wrap(l.Lit+1, len(l.Entries))
	}
	lit := l.Entries[l.Lit]
	help, style := lit.Help, ui.Quiet(12)
	if lit.Refusal != "" {
		help, style = string(lit.Refusal), ui.Plain(12).In(ui.ErrorColour())
	}
	pitch := min(tallest, (bounds.H-forHelp)/float64(len(l.Entries)))
	helpHeight := f.Height(help, width-4*pad, style)
	r := ui.Rect{X: l.button.X, Y: bounds.Max().Y, W: width, H: pitch*float64(len(l.Entries)) + helpHeight + 3*pad}
	r = ui.Within(r, bounds)
	l.area = r
	f.Box(r, paint.Panel)
	f.Panel(r)
	r = r.Inset(pad, pad)
	text := r.CutTop(helpHeight+pad).Inset(pad, 0)
	f.Paragraph(&text, help, style)
	for i := range l.Entries {
		if l.showEntry(f, r.CutTop(pitch).Inset(0, 1), i) || l.Pinned && i == l.Lit && f.Pressed(ui.Confirm) && lit.Refusal == "" {
			l.Lit = i
			taken = true
		}
	}
	return taken
}

func (l *List) showEntry(f *ui.Frame, r ui.Rect, i int) (taken bool) {
	e := &l.Entries[i]
	if f.Over(r) && !f.PointerIdle() && l.Lit != i {
		l.Lit = i
		f.Redraw()
	}
	ink := paint.Cream
	if e.Refusal != "" {
		ink = paint.Dim
	} else {
		f.Box(r, paint.PanelLight)
	}
	b := ui.Button{Label: e.Label, Detail: e.Note, Rule: ui.RuleID(e.Rule), On: i == l.Lit}
	if b.On {
		f.Border(r, 1.5, paint.Amber)
	}
	taken = f.Hotspot(r, b) && e.Refusal == ""
	r = r.Inset(8, 0)
	note := ui.Plain(12).In(paint.Amber).To(ui.End)
	f.Text(r.CutRight(min(f.Width(e.Note, note), r.W*0.55)), e.Note, note)
	f.Text(r, e.Label, ui.Strong(13).In(ink))
	return taken
}
