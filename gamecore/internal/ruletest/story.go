package ruletest

import (
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/maps"
)

// Story plays a scene that has been set by hand, with scripted dice. It fails if
// the rules roll more dice than are scripted, or fewer.
type Story struct {
	T *testing.T
	// Game is nil until the story starts.
	Game *gamecore.Game
	dice []gamecore.Face
}

// NewStory returns one that has yet to start.
func NewStory(t *testing.T) *Story {
	s := &Story{T: t}
	t.Cleanup(func() {
		if len(s.dice) > 0 && !t.Failed() {
			s.Fail("these dice were never rolled: %v", s.dice)
		}
	})
	return s
}

// Start plays from a referee's state, and goes no further than a step at which stop is true.
func (s *Story) Start(rules gamecore.Ruleset, setup gamecore.Setup, layout *maps.Layout, from gamecore.Referee, stop func(gamecore.Referee) bool) {
	s.T.Helper()
	s.Game = gamecore.Arrange(rules, setup, layout, paused{from, stop}, s)
}

// Referee returns the state that the story has reached.
func (s *Story) Referee() gamecore.Referee { return s.Game.Guide().(paused).Referee }

type paused struct {
	gamecore.Referee
	stop func(gamecore.Referee) bool
}

func (p paused) Clone() gamecore.Referee { return paused{p.Referee.Clone(), p.stop} }

func (p paused) Advance(step *gamecore.Step) {
	if p.stop(p.Referee) {
		step.Ask(&gamecore.Question{ID: "paused"})
	}
	p.Referee.Advance(step)
}

// Order finds a model's order by the label that a player sees, and by its target unless that is zero.
func (s *Story) Order(id gamecore.ModelID, label string, target gamecore.ModelID) gamecore.Option {
	s.T.Helper()
	options := s.Game.Guide().Orders(id)
	i := slices.IndexFunc(options, func(o gamecore.Option) bool { return o.Label == label && (target == 0 || o.Target == target) })
	if i < 0 {
		s.Fail("there is no order %q", label)
	}
	return options[i]
}

// Refuses checks the reason for which an option is refused.
func (s *Story) Refuses(o gamecore.Option, because string) {
	s.T.Helper()
	if !strings.Contains(string(o.Refusal), because) {
		s.Fail("%s is refused with %q, want %q", o.Label, o.Refusal, because)
	}
}

// Rolls adds to the scripted dice.
func (s *Story) Rolls(faces ...gamecore.Face) { s.dice = append(s.dice, faces...) }

// Roll implements [gamecore.Dice].
func (s *Story) Roll(d gamecore.Die) gamecore.Face {
	s.T.Helper()
	if d == 1 {
		return 1
	}
	if len(s.dice) == 0 || s.dice[0] > gamecore.Face(d) {
		s.Fail("a d%d is rolled, and the script has %v", d, s.dice)
	}
	face := s.dice[0]
	s.dice = s.dice[1:]
	return face
}

// Give gives an answer that must be legal.
func (s *Story) Give(a gamecore.Answer) {
	s.T.Helper()
	if err := s.Game.Answer(a); err != nil {
		s.Fail("%+v is refused: %v", a, err)
	}
}

// Labels lists the options of the question.
func (s *Story) Labels() (labels []string) {
	for _, o := range s.Game.Question().Options {
		labels = append(labels, o.Label)
	}
	return labels
}

// Answers gives, for each question in turn, the option whose label starts so.
func (s *Story) Answers(labels ...string) {
	s.T.Helper()
	for _, label := range labels {
		i := slices.IndexFunc(s.Labels(), func(l string) bool { return strings.HasPrefix(l, label) })
		if i < 0 {
			s.Fail("%q is not among %q", label, s.Labels())
		}
		s.Give(s.Game.Question().Options[i].Answer)
	}
}

// Offers checks them.
func (s *Story) Offers(labels ...string) {
	s.T.Helper()
	if !slices.Equal(s.Labels(), labels) {
		s.Fail("the options are %q, want %q", s.Labels(), labels)
	}
}

func (s *Story) log() (log string) {
	if s.Game == nil {
		return ""
	}
	for _, e := range s.Game.Events() {
		if line := s.Game.Board().Narrate(&e); line != nil {
			log += "\n  " + line.String()
		}
	}
	return log
}

// Logs checks that the log has some words.
func (s *Story) Logs(words ...string) {
	s.T.Helper()
	for _, w := range words {
		if !strings.Contains(s.log(), w) {
			s.Fail("the log lacks %q", w)
		}
	}
}

// Fail stops the test, and shows the log.
func (s *Story) Fail(format string, args ...any) {
	s.T.Helper()
	s.T.Fatalf(format+"%s", append(args, s.log())...)
}
