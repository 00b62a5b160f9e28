// Package hud has the panels that tell a player where they stand: the turn, the score, the
// objectives, the roster, a model's sheet, the plan of the table, the log and the report on the
// enemy's phase. Each shrinks to what it holds. The battle and the replay share them.
package hud

import (
	"image/color"

	"deadair/gamecore"
	"deadair/gamecore/glossary"
	"deadair/internal/words"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// Game is a game as far as the screen has shown it.
type Game struct {
	Animator *render.Animator
	Sides    []gamecore.SideInfo
	Glossary *glossary.Glossary
	Primer   *gamecore.Primer
	// Viewer is the side for which rolls are good or bad news.
	Viewer gamecore.Side
}

// Watch returns the game that an animator shows.
func Watch(rules gamecore.Ruleset, a *render.Animator) Game {
	return Game{Animator: a, Sides: rules.Sides(), Glossary: glossary.Of(rules), Primer: rules.Primer()}
}

func (g Game) board() *gamecore.Board { return &g.Animator.Board }

func (g Game) colour(side gamecore.Side) color.RGBA { return paint.SideColour(g.Sides[side]) }

// ExplainLinks gives the link under the pointer its rule's first words as a tooltip. Call it after describing the links.
func (g Game) ExplainLinks(f *ui.Frame) {
	f.ExplainLink(func(id ui.RuleID) string {
		rule := g.Glossary.Rule(gamecore.RuleID(id))
		if rule.Detail == "" {
			return ""
		}
		return rule.Text + ". " + rule.Detail
	})
}

// Sizes that the panels share.
const (
	// Gutter is the gap between panels, and round the window.
	Gutter = 8
	// RosterWidth is that of the left column.
	RosterWidth = 176
	// SheetWidth is that of the right column.
	SheetWidth = 232
	// TopHeight is that of the turn and the score.
	TopHeight = 40
	// PlanSide is the height of the plan of a square table.
	PlanSide = 114

	pad = 8
)

// Plate draws a panel that stands a little off the table.
func Plate(f *ui.Frame, r ui.Rect) {
	f.Box(ui.Rect{X: r.X, Y: r.Y + 2, W: r.W, H: r.H}, color.RGBA{A: 110})
	f.Panel(r)
}

// explain gives r a note as its tooltip.
func explain(f *ui.Frame, r ui.Rect, note gamecore.Note) {
	if f.Over(r) {
		f.Explain(r, words.Capitalised(note.Text)+". "+note.Detail, ui.RuleID(note.Rule))
	}
}

// link is [explain], and a click opens the note's rule.
func link(f *ui.Frame, r ui.Rect, note gamecore.Note) {
	f.LinkArea(r, ui.RuleID(note.Rule))
	explain(f, r, note)
}

// tint is the colour of a panel, tinged with another.
func tint(f *ui.Frame, c color.RGBA, share float64) color.RGBA {
	return render.Mix(paint.Panel, f.DisplayColour(c), share)
}

// cutText draws some text at the left of r, and cuts its width and a gap off r.
func cutText(f *ui.Frame, r *ui.Rect, text string, style ui.Style, gap float64) ui.Rect {
	cell := r.CutLeft(min(f.Width(text, style)+1, r.W))
	f.Text(cell, text, style)
	r.CutLeft(gap)
	return cell
}

// cutTextRight is [cutText] at the right of r.
func cutTextRight(f *ui.Frame, r *ui.Rect, text string, style ui.Style, gap float64) ui.Rect {
	if text == "" {
		return ui.Rect{}
	}
	cell := r.CutRight(min(f.Width(text, style)+1, r.W))
	f.Text(cell, text, style)
	r.CutRight(gap)
	return cell
}

// diamond draws the sign of an objective.
func diamond(f *ui.Frame, at ui.Vec, radius float64, c color.RGBA) {
	f.Polygon(c, at.Add(ui.Vec{Y: -radius}), at.Add(ui.Vec{X: radius}), at.Add(ui.Vec{Y: radius}), at.Add(ui.Vec{X: -radius}))
}

// meter draws a thin bar that is filled to a share of its width.
func meter(f *ui.Frame, r ui.Rect, have, of int, c color.RGBA) {
	f.Bar(r, ui.BorderColour())
	if have > 0 && of > 0 {
		f.Bar(r.CutLeft(r.W*float64(min(have, of))/float64(of)), c)
	}
}
