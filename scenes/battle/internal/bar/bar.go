package bar

import (
	"time"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/battle/internal/hand"
	"deadair/scenes/battle/internal/hint"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/panels"
	"deadair/scenes/battle/internal/player"
	"deadair/scenes/battle/internal/pointer"
	"deadair/scenes/battle/internal/selection"
	"deadair/scenes/battle/internal/shown"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// Bar says what to do next, and holds the buttons that do it.
type Bar struct {
	App       *app.App
	Panels    *panels.Layout
	Shown     *shown.State
	Selection *selection.Selection
	Player    *player.Player
	Mouse     *pointer.Mouse
	Cursor    *pointer.Cursor
	Hint      *hint.Hint
	Hand      *hand.Hand
	Heading   *Heading
	Actions   *Actions
	Questions *Questions

	// ThinkingSince is when the computer last started to play.
	ThinkingSince time.Duration
}

// Show says what to do next, and holds the buttons that do it.
func (br *Bar) Show(f *ui.Frame) {
	f.Box(br.Panels.Bar, paint.Panel) // opaque, to hide the bottom of each card
	f.Panel(br.Panels.Bar)
	r := br.Panels.Bar.Inset(8, 6)
	switch q := br.Shown.Question(); {
	case q == nil:
		br.showWaiting(f, r)
	case q.Pick != nil && br.Shown.OpenOffer() == nil:
		f.Border(br.Panels.Bar, 2, paint.Amber)
		br.showPick(f, r, q)
	case q.TakesOrders:
		if br.Shown.Viewer != br.Shown.Board().Acting {
			f.Border(br.Panels.Bar, 2, paint.Amber) // orders out of turn are easily missed
		}
		br.showOrders(f, r, q)
	case orders.AttackAsked(q) != 0:
		f.Border(br.Panels.Bar, 2, paint.Amber)
		br.Questions.showAttackQuestion(f, r, q)
	default:
		f.Border(br.Panels.Bar, 2, paint.Amber)
		br.Questions.show(f, r, q)
	}
}

func (br *Bar) showWaiting(f *ui.Frame, r ui.Rect) {
	board := br.Shown.Board()
	headline, detail := br.Shown.WhoseTurn().String(), "Click or press "+f.Keys.Name(ui.Skip)+" to skip ahead."
	switch {
	case br.Shown.Animator.Announcement != nil:
		detail = "Click or press " + f.Keys.Name(ui.Skip) + " to go on. " + f.Keys.Name(ui.Cancel) + " skips all that is said; the log keeps it."
	case board.Result.Over && br.Shown.CaughtUp():
		headline, detail = "That's a wrap", board.Result.Reason
		if f.Button(r.CutRight(panels.MainWidth+60).Inset(0, 14), ui.Button{Label: "Roll the credits", Main: true, Command: ui.Confirm, Size: 17}) {
			br.App.Open.Results(br.Shown.Game())
		}
		r.CutLeft(panels.MainWidth / 2)
	case br.Shown.Session.Err() != nil:
		headline, detail = "The computer cannot go on", br.Shown.Session.Err().Error()
	case br.Shown.CaughtUp() && br.waitingForPlanner(f):
		detail = "The computer is trying out its plans."
		gameui.Spinner(f, r.CutBottom(14), br.Shown.Animator.Accessibility)
		hurry := ui.Button{Label: "Play now", Command: ui.Skip, Size: 16, Help: "Stop its thinking. It follows the best plan that it has found so far."}
		if f.Button(r.CutRight(panels.MainWidth).Inset(0, 10), hurry) {
			br.Shown.Session.HurryComputer()
		}
		r.CutLeft(panels.MainWidth)
	case br.Shown.CaughtUp():
		detail = "The computer is thinking."
	}
	r = r.Centred(r.W, 54)
	f.Text(r.CutTop(32), headline, ui.Strong(20).To(ui.Middle))
	f.Text(r, detail, ui.Quiet(14).To(ui.Middle))
}

// waitingForPlanner reports whether a planner is keeping the player waiting.
func (br *Bar) waitingForPlanner(f *ui.Frame) bool {
	return br.Shown.Session.Thinking() && gameui.Noticeable(f, br.ThinkingSince) && br.Shown.Session.Seat().Level == gamecore.Planner
}

func (br *Bar) showOrders(f *ui.Frame, r ui.Rect, q *gamecore.Question) {
	top := r
	if br.Shown.PickOffered() {
		br.showPickOffer(f, &top)
		if br.Shown.Question() == nil {
			return
		}
	}
	br.Heading.show(f, &top, br.Heading.Instruction(f, q))
	r.CutTop(top.Y - r.Y)
	main := r.CutRight(panels.MainWidth)
	r.CutRight(10)
	switch {
	case br.Selection.Doubted != nil:
		br.showDoubt(f, r, main)
		return
	case br.Selection.Armed != nil && br.Selection.Armed.Card != 0:
		br.Hand.ShowWays(f, r)
	case len(br.Shown.Placeable()) > 0:
		br.showPlacingHelp(f, r)
	default:
		br.Actions.show(f, r)
	}
	if br.Shown.Question() != nil {
		br.showOptions(f, main, orders.WithoutCards(q.Options))
	}
}

// showPlacingHelp explains the controls while models are being set down.
func (br *Bar) showPlacingHelp(f *ui.Frame, r ui.Rect) {
	keys := f.Keys
	advice := "Drag a model to a shaded spot, or select it and click there. Drag as you click to set its facing."
	view := "The wheel zooms and a right-drag pans. "
	if br.Cursor.On {
		advice = "Move the cursor to a shaded spot, and press " + keys.Name(ui.Skip) + " to put the selected model there."
		view = keys.Name(ui.ZoomIn) + " and " + keys.Name(ui.ZoomOut) + " zoom, and " + pointer.PanKeys(keys) + " pan. "
	}
	r = r.Centred(r.W, 42)
	f.Text(r.CutTop(22), advice, ui.Plain(13))
	f.Text(r, view+keys.Name(ui.Overview)+" shows the whole table, and "+keys.Name(ui.Next)+" selects the next model.", ui.Quiet(12))
}
