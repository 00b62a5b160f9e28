// Package shown holds a game as the battle screen shows it, which may lag behind the game itself. It draws
// nothing, and remembers what the guide has said.
package shown

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/offer"
	"deadair/gamecore/recap"
	"deadair/render"
	"deadair/scenes/battle/internal/session"
	"deadair/scenes/internal/hud"
)

// State is a game, and how far the screen has got with showing it.
type State struct {
	Sides    []gamecore.SideInfo
	Session  *session.Session
	Animator *render.Animator
	View     *render.View
	Camera   render.Camera
	// Framed is set once the camera has been pointed at some models.
	Framed bool
	// Revision is the revision of the game that the controls were made for.
	Revision int
	// Viewer is the side whose goal and cards are shown.
	Viewer gamecore.Side
	// Standing is the score and the goals as far as the screen has got.
	Standing recap.ShownStanding
	cache    guideCache
	acting   stillActingCache
	// HUD is what the panels that the replay shares need of the game.
	HUD hud.Game
	// Dismissed is an offer whose orders the player has chosen to give.
	Dismissed *offer.Offer
	// HandHidden is set while a lesson hides the player's cards.
	HandHidden bool
	Handover   Handover
}

// New returns the state in which a session's screen opens. wake is called, on any goroutine, when more of the table has been painted.
func New(s *session.Session, wake func()) State {
	g := s.Game()
	st := State{
		Sides: g.Rules().Sides(), Session: s, Revision: -1,
		Animator: render.NewAnimator(g.Rules().Sides(), g.FirstLayout()),
		View:     render.NewView(g.FirstLayout(), wake),
		Camera:   render.NewCamera(g.Layout().Table.Size()),
	}
	st.HUD = hud.Watch(g.Rules(), st.Animator)
	st.Animator.Seats = g.Setup().Seats
	st.Animator.LetSpeak(g.Setup().Seed)
	st.Animator.Rewind(g.Events()[:opening(s.Actual())])
	st.Standing.Follow(g, s.Revision(), len(g.Events()))
	if i := slices.IndexFunc(g.Setup().Seats, func(seat gamecore.Seat) bool { return seat.Level == gamecore.Human }); i >= 0 {
		st.Viewer = g.Setup().Seats[i].Side
	}
	return st
}

// opening returns how many of a game's events to skip as its screen opens: all of them, unless
// nobody has played yet and something has been announced this turn.
func opening(g *gamecore.Game) int {
	events := g.Events()
	turnBegan := slices.IndexFunc(events, func(e gamecore.Event) bool { return e.Kind == gamecore.PhaseBegan && e.Value == g.Board().Turn })
	if g.Touched() || turnBegan < 0 {
		return len(events)
	}
	return render.NextAnnouncement(events, turnBegan)
}

// Board returns the board as far as the animation has got.
func (st *State) Board() *gamecore.Board { return &st.Animator.Board }

// Stale reports whether the game has changed since the controls were made.
func (st *State) Stale() bool { return st.Revision != st.Session.Revision() }

// Game returns the game, which the animation may lag behind.
func (st *State) Game() *gamecore.Game { return st.Session.Game() }

// CaughtUp reports whether every event has been shown.
func (st *State) CaughtUp() bool { return st.Animator.CaughtUp(st.Game().Events()) }

// Question returns the question that a person can answer now, or nil.
func (st *State) Question() *gamecore.Question {
	if st.Stale() || !st.Session.HumanToPlay() {
		return nil
	}
	return st.Game().Question()
}

// SkipAhead ends the animation, but stops at whatever is to be announced.
func (st *State) SkipAhead() { st.Animator.SkipToAnnouncement(st.Game().Events()) }

// Selectable reports whether a click or a box may select a model.
func (st *State) Selectable(id gamecore.ModelID) bool {
	switch q := st.Question(); {
	case q == nil || !st.Board().Has(id):
		return false
	case q.Pick != nil:
		return slices.Contains(q.Pick.Among, id)
	default:
		m := st.Board().Model(id)
		return q.TakesOrders && m.Side == st.Session.Seat().Side && (m.InPlay() || m.Posture == gamecore.Waiting)
	}
}

// IsOwn reports whether a model is the viewer's, and in play.
func (st *State) IsOwn(m *gamecore.Model) bool { return m.Side == st.Viewer && m.InPlay() }

// IsEnemy reports whether a model is in play, and is of the dead if the viewer is of the living, or the reverse.
func (st *State) IsEnemy(id gamecore.ModelID) bool {
	if id == 0 {
		return false
	}
	m := st.Board().Model(id)
	return m.InPlay() && st.Sides[m.Side].Undead != st.Sides[st.Viewer].Undead
}

// IsPrey reports whether the viewer's packs can be sent at a model.
func (st *State) IsPrey(m *gamecore.Model) bool {
	return m.InPlay() && st.Animator.Undead(m) != st.Sides[st.Viewer].Undead
}

// ModelsWhere lists the models on the screen that match.
func (st *State) ModelsWhere(match func(*gamecore.Model) bool) (ids []gamecore.ModelID) {
	for i := range st.Board().Models {
		if m := &st.Board().Models[i]; match(m) {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

// ActionsLeft counts a model's actions, while its side is being asked for orders.
func (st *State) ActionsLeft(id gamecore.ModelID) int {
	shown := session.PhaseOf(st.Board()) == session.PhaseOf(st.Game().Board())
	if shown && st.Session.HumanToPlay() && st.Game().Question().TakesOrders && st.Board().Model(id).Side == st.Viewer && st.Game().Board().Has(id) {
		return st.Sheet(id).Actions
	}
	return 0
}
