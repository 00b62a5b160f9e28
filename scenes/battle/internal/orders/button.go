package orders

import (
	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// Button is one of the six actions.
type Button struct {
	Kind gamecore.OrderKind
	// Caption says what it would do, and Odds how that is likely to go.
	Caption, Odds string
	Help          string
	Rule          gamecore.RuleID
	Refusal       gamecore.Refusal
	// Recommended makes it the bright button.
	Recommended bool
}

// Key returns the command of an action.
func Key(kind gamecore.OrderKind) ui.Command { return ui.Slot(int(kind - gamecore.MoveOrder)) }

// Show draws the button, and reports whether it has just been used.
func (b *Button) Show(f *ui.Frame, r ui.Rect, on, listed bool) (used bool) {
	caption := b.Caption
	if b.Odds != "" {
		caption += " " + b.Odds
	}
	described := ui.Button{
		Label: b.Kind.String(), Detail: caption, Help: b.Help, Rule: ui.RuleID(b.Rule), Refusal: string(b.Refusal),
		Command: Key(b.Kind), Main: b.Recommended, On: on,
	}
	if on || listed {
		described.Help = "" // it would cover the list
	}
	used = f.Hotspot(r, described)

	fill, edge, ink, brightness := paint.PanelLight, ui.BorderColour(), paint.Cream, 1.0
	switch {
	case b.Refusal != "":
		fill, edge = render.Mix(paint.Panel, paint.PanelLight, 0.3), paint.PanelLight
		ink, brightness = render.Mix(paint.Panel, paint.Dim, 0.8), 0.35
	case on:
		fill, edge = render.Mix(paint.PanelLight, paint.Amber, 0.25), paint.Amber
	case b.Recommended:
		fill, edge = render.Mix(paint.BloodRed, paint.Panel, 0.25), ui.ErrorColour()
	}
	if b.Refusal == "" && f.Over(r) {
		fill = render.Mix(fill, paint.Cream, 0.12)
	}
	f.Box(r, fill)
	f.Border(r, 1, edge)

	r = r.Inset(4, 2)
	f.Text(ui.Rect{X: r.X, Y: r.Y, W: r.W, H: 12}, f.Keys.Name(Key(b.Kind)), ui.Plain(11).In(render.Fade(ink, 0.7)).To(ui.End))
	style := ui.Plain(11).In(render.Fade(ink, 0.85)).To(ui.Middle)
	if f.Width(caption, style) > r.W {
		caption = b.Odds
	}
	f.Text(r.CutBottom(13), caption, style)
	r.CutTop(2)
	gameui.ActionIcon(f, r.CutLeft(34), b.Kind, brightness)
	r.CutLeft(4)
	r.CutTop(6)
	f.Text(r, b.Kind.String(), ui.Strong(14).In(ink))
	return used
}
