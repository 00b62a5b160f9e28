package ruletest

import (
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/maps"
)

// Story is a rule test: set a scene by hand, start it, script the dice, give orders
// by the labels that a player sees, and expect. It fails if the rules roll more
// dice than are scripted, or fewer.
//
//	s := newStory(t)
//	ann := s.add("survivor", At(10, 10)).armed("crossbow")
//	z := s.add("zombie", ann.East(5))
//	s.survivorsAct()
//	s.Rolls(4, 2, 5)
//	ann.Does("Fire Crossbow", z)
//	z.Is(gamecore.Removed)
type Story struct {
	T *testing.T
	// Game is nil until the story starts.
	Game *gamecore.Game
	// Watchful is set while the story takes its own asides. Otherwise those that take orders are passed.
	Watchful bool

	rules  gamecore.Ruleset
	setup  gamecore.Setup
	layout *maps.Layout
	set    gamecore.Referee
	dice   []gamecore.Face
}

// NewStory returns one in which people play every side, and the referee whose scene is to be set.
func NewStory[R gamecore.Referee](t *testing.T, rules gamecore.Ruleset, e *maps.Episode) (*Story, R) {
	s := &Story{T: t, rules: rules.For(e), layout: e.Layout()}
	s.setup = Hotseat(rules, e)
	s.set = s.rules.Start(s.setup, s.layout)
	t.Cleanup(func() {
		if !t.Failed() {
			s.Rolls()
		}
	})
	return s, s.set.(R)
}

// Hotseat is the set-up in which people play every side.
func Hotseat(rules gamecore.Ruleset, e *maps.Episode) gamecore.Setup {
	return gamecore.Setup{Episode: e, Seats: gamecore.Seats(slices.Repeat([]gamecore.Level{gamecore.Human}, len(rules.For(e).Sides()))...)}
}

// FromTheTop starts an episode with its own casts, and dice that are not scripted.
func FromTheTop(t *testing.T, rules gamecore.Ruleset, e *maps.Episode) *Story {
	t.Helper()
	g, err := gamecore.New(rules.For(e), Hotseat(rules, e))
	if err != nil {
		t.Fatal(err)
	}
	return &Story{T: t, Game: g}
}

// SettingStep returns a step that applies events to a board, and keeps none.
func SettingStep(b *gamecore.Board) *gamecore.Step { return gamecore.Suppose(nil, b) }

// Start plays from a referee's state. Unless stop is nil, it goes no further than a step at which that is true.
func (s *Story) Start(from gamecore.Referee, stop func(gamecore.Referee) bool) {
	s.T.Helper()
	s.Game = gamecore.Arrange(s.rules, s.setup, s.layout, paused{from, stop}, s)
	s.passAsides()
}

// Reset goes back to setting a scene, in a copy of the state that the story has reached.
func (s *Story) Reset() gamecore.Referee {
	s.set = s.Referee().Clone()
	s.Game = nil
	return s.set
}

// Referee returns the state that the story has reached.
func (s *Story) Referee() gamecore.Referee {
	if s.Game == nil {
		return s.set
	}
	if p, ok := s.Game.Guide().(paused); ok {
		return p.Referee
	}
	return s.Game.Guide().(gamecore.Referee)
}

// Board returns the board as it stands.
func (s *Story) Board() *gamecore.Board { return s.Referee().Visible() }

// Paused is the question of a story that has reached its stop.
const Paused gamecore.QuestionID = "paused"

type paused struct {
	gamecore.Referee
	stop func(gamecore.Referee) bool
}

func (p paused) Clone() gamecore.Referee { return paused{p.Referee.Clone(), p.stop} }

func (p paused) Advance(step *gamecore.Step) {
	if p.stop != nil && p.stop(p.Referee) {
		step.Ask(&gamecore.Question{ID: Paused})
	}
	p.Referee.Advance(step)
}

func (s *Story) passAsides() {
	s.T.Helper()
	if q := s.Game.Question(); !s.Watchful && q != nil && q.Aside && q.TakesOrders {
		s.Give(gamecore.Answer{Verb: gamecore.Done})
	}
}

// Rolls scripts the next dice. Those scripted before must all have been rolled.
func (s *Story) Rolls(faces ...gamecore.Face) {
	s.T.Helper()
	if len(s.dice) > 0 {
		s.Fail("the dice %v were never rolled", s.dice)
	}
	s.dice = faces
}

// ThenRolls adds to the dice that are scripted.
func (s *Story) ThenRolls(faces ...gamecore.Face) { s.dice = append(s.dice, faces...) }

// Roll implements [gamecore.Dice]. A die with one face is not scripted.
func (s *Story) Roll(d gamecore.Die) gamecore.Face {
	s.T.Helper()
	if d == 1 {
		return 1
	}
	if len(s.dice) == 0 || s.dice[0] > gamecore.Face(d) {
		s.Fail("a D%d was rolled, and the script has %v left", d, s.dice)
	}
	face := s.dice[0]
	s.dice = s.dice[1:]
	return face
}

// Give gives an answer that must be legal.
func (s *Story) Give(a gamecore.Answer) {
	s.T.Helper()
	if err := s.Game.Answer(a); err != nil {
		s.Fail("%+v was refused: %v", a, err)
	}
	s.passAsides()
}

// Question returns the one that is being asked. The game must not be over.
func (s *Story) Question() *gamecore.Question {
	s.T.Helper()
	if s.Game.Question() == nil {
		s.Fail("the game is over")
	}
	return s.Game.Question()
}

// Option finds one of the question's options by its label, or by how that starts.
func (s *Story) Option(label string) gamecore.Option {
	s.T.Helper()
	options := s.Question().Options
	if s.Question().TakesOrders {
		options = slices.Concat(options, s.Game.Guide().Orders(0))
	}
	i := slices.Index(Labels(options), label)
	if i < 0 {
		i = slices.IndexFunc(options, func(o gamecore.Option) bool { return strings.HasPrefix(o.Label, label) })
	}
	if i < 0 {
		s.Fail("%q is not among %q", label, Labels(options))
	}
	return options[i]
}

// Answers presses one button after another.
func (s *Story) Answers(labels ...string) {
	s.T.Helper()
	for _, label := range labels {
		s.Give(s.Option(label).Answer)
	}
}

// Picks answers a question that asks for models.
func (s *Story) Picks(models ...Aim) {
	s.T.Helper()
	s.Give(gamecore.Answer{Verb: gamecore.Choose, Models: IDs(models...)})
}

// Labels lists those of some options.
func Labels(options []gamecore.Option) []string {
	labels := make([]string, len(options))
	for i, o := range options {
		labels[i] = o.Label
	}
	return labels
}

// Log returns the game's log so far.
func (s *Story) Log() string {
	if s.Game == nil {
		return ""
	}
	var log strings.Builder
	for _, e := range s.Game.Events() {
		if line := s.Game.Board().Narrate(&e); line != nil {
			log.WriteString("  " + line.String() + "\n")
		}
	}
	return log.String()
}

// Fail stops the test, and shows the log and the question.
func (s *Story) Fail(format string, args ...any) {
	s.T.Helper()
	s.T.Errorf(format, args...)
	if s.Game != nil && s.Game.Question() != nil {
		q := s.Game.Question()
		s.T.Fatalf("\n%s  seat %d is asked: %s %q", s.Log(), q.Seat, q.Prompt, Labels(q.Options))
	}
	s.T.Fatal("\n" + s.Log())
}
