// Package prompts decides when the dice and their offers are shown, lets offers lapse, and frames each question's subject.
package prompts

import (
	"slices"
	"time"

	"deadair/gamecore"
	"deadair/gamecore/offer"
	"deadair/physics"
	"deadair/render"
	"deadair/scenes/battle/internal/hint"
	"deadair/scenes/battle/internal/panels"
	"deadair/scenes/battle/internal/player"
	"deadair/scenes/battle/internal/pointer"
	"deadair/scenes/battle/internal/selection"
	"deadair/scenes/battle/internal/session"
	"deadair/scenes/battle/internal/shown"
	"deadair/scenes/battle/internal/tray"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/standing"
	"deadair/scenes/internal/ui"
)

// Prompts shows the dice and the offers that stand beside them, and knows what a question is about.
type Prompts struct {
	App       *app.App
	Panels    *panels.Layout
	Shown     *shown.State
	Selection *selection.Selection
	Player    *player.Player
	Mouse     *pointer.Mouse
	Cursor    *pointer.Cursor
	Hint      *hint.Hint

	Tray tray.Tray
	fuse tray.Fuse
	// diceUntil is when the last roll leaves the screen.
	diceUntil time.Duration
	// MarkTags are the labels of the goal's marks, which the tray keeps clear of.
	MarkTags []ui.Rect
	// hurried is the enemy's phase that the player has skipped. Its offers lapse at once.
	hurried session.Phase
	// shownFaceDown is the last offer that was shown while the hands lay face down.
	shownFaceDown *offer.Offer
	// Patient is set while a lesson is about an offer, which then does not lapse.
	Patient bool
	// hovered is the preview of the answer under the pointer.
	hovered *gamecore.Preview
	topic   topic
	// Recommended is the bright answer to a question in the bar.
	Recommended gamecore.Answer
	Standing    standing.Dialog
}

// ShowDice shows the prompt that is open, or else the latest rolls, until a little after the last.
func (pr *Prompts) ShowDice(f *ui.Frame) {
	if !pr.Shown.CaughtUp() {
		pr.diceUntil = f.Now + 4*time.Second
	}
	if (pr.Shown.OpenOffer() == nil || pr.Shown.PickOffered()) && !f.Until(pr.diceUntil) {
		pr.Shown.Animator.Rolls = nil
	}
	pr.noteHurry(f)
	if o := pr.Shown.OpenOffer(); o != nil && !pr.Shown.PickOffered() {
		pr.showOffer(f, o)
		return
	}
	var concerned []gamecore.ModelID
	for _, roll := range pr.Shown.Animator.Rolls {
		concerned = append(concerned, roll.By, roll.Against)
	}
	table := &tray.Table{}
	if len(concerned) > 0 {
		table = pr.trayTable(concerned)
	}
	pr.Tray.ShowRolls(f, table)
}

// trayTable tells the tray what not to cover: the goal's marks, the models concerned and those selected.
func (pr *Prompts) trayTable(concerned []gamecore.ModelID) *tray.Table {
	board := pr.Shown.Board()
	t := &tray.Table{Dice: gameui.Dice{Board: board, Viewer: pr.Shown.Viewer}, Rolls: pr.Shown.Animator.Rolls, Room: pr.Panels.Viewport}
	around := func(at physics.Point, radius physics.Length) ui.Rect {
		centre := pr.Shown.Camera.ToScreen(at)
		side := 2 * pr.Shown.Camera.Units(radius)
		return ui.Rect{X: centre.X, Y: centre.Y}.Centred(side, side)
	}
	for i := range board.Models {
		switch m := &board.Models[i]; {
		case !m.OnTable():
		case slices.Contains(concerned, m.ID), m.ID == pr.Selection.Single():
			t.Vital = append(t.Vital, around(m.Base.At, m.Base.Radius+physics.Inch/2))
		default:
			t.Busy = append(t.Busy, around(m.Base.At, m.Base.Radius))
		}
	}
	if id := pr.Selection.Single(); id != 0 && pr.Shown.Session.Ahead() {
		t.Busy = append(t.Busy, around(board.Model(id).Base.At, 6*physics.Inch)) // where the next click is likely to land
	}
	if pr.Shown.Question() != nil {
		for _, move := range pr.topic.moves {
			t.Vital = append(t.Vital, render.Span(pr.Shown.Camera.ToScreen(move.Path[0]), pr.Shown.Camera.ToScreen(move.End())))
		}
	}
	for _, mark := range pr.Shown.Goal().Marks {
		t.Vital = append(t.Vital, around(mark.At, physics.Inch))
	}
	t.Vital = append(t.Vital, pr.MarkTags...)
	return t
}

// ShowStandingAnswers shows the dialog of them, if it is open.
func (pr *Prompts) ShowStandingAnswers(f *ui.Frame) {
	pr.Standing.Show(f, pr.App, pr.Shown.Game().Rules())
	if !pr.Standing.IsOpen() {
		pr.Player.Reconsider()
	}
}
