package zombietv

import (
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// story is a rule test: set a scene, start it, script the dice, give orders by
// the labels that a player sees, and expect.
//
//	s := newStory(t)
//	ann := s.add("survivor", xy(10, 10)).armed("crossbow")
//	z := s.add("zombie", ann.east(5))
//	s.survivorsAct()
//	s.rolls(4, 2, 5)
//	ann.does("Fire Crossbow", z)
//	z.is(gamecore.Removed)
//
// There is no Luck or Audience Appreciation unless the story gives some, and the
// episode ends after turn 1 unless the story [story.lasts] longer.
type story struct {
	t *testing.T
	// set is the referee being arranged, and game what it becomes at the start.
	set  *game
	game *gamecore.Game
	dice []gamecore.Face
	// idle lists the models that start their action phase without a token.
	idle []gamecore.ModelID
	// watchful is set while the story takes its own asides. Otherwise they are passed.
	watchful bool
}

// newStory sets a scene on a table 48" square.
func newStory(t *testing.T, terrain ...maps.Terrain) *story {
	return storyOn(t, &maps.Episode{
		Rules: rulesID, Table: maps.Table{Width: 48 * physics.Inch, Depth: 48 * physics.Inch}, Terrain: terrain,
		Sides: []maps.Side{{ID: sideIDs[survivors]}, {ID: sideIDs[zombies]}}, End: maps.End{Turns: 1},
	})
}

// storyIn sets a scene in a built-in episode, without its casts.
func storyIn(t *testing.T, id maps.ID) *story {
	episode := builtinEpisode(t, id)
	// Where the mud lies is a matter of balance, and would add dice to every story.
	episode.Terrain = slices.DeleteFunc(episode.Terrain, func(piece maps.Terrain) bool { return piece.Kind == physics.Rough })
	return storyOn(t, episode)
}

// builtins lists the built-in episodes of these rules.
func builtins() []maps.Entry {
	return slices.DeleteFunc(maps.Builtin(), func(e maps.Entry) bool { return e.Episode.Rules != rulesID })
}

func builtinEpisode(t *testing.T, id maps.ID) *maps.Episode {
	t.Helper()
	file, err := maps.Open(string(id))
	if err != nil {
		t.Fatal(err)
	}
	return file.Episode
}

// storyOn sets a scene on an episode's table, with its gates and items but no models.
func storyOn(t *testing.T, episode *maps.Episode) *story {
	t.Helper()
	referee, err := Rules{}.Start(storySetup(episode), episode.Layout())
	if err != nil {
		t.Fatal(err)
	}
	s := &story{t: t, set: referee.(*game)}
	s.set.step = new(gamecore.Future).Begin(&s.set.Table) // applies events, and keeps none
	s.set.hangGates()
	s.set.layOutItems()
	s.set.Table.Turn = 1
	t.Cleanup(func() {
		if !t.Failed() && len(s.dice) > 0 {
			t.Errorf("the dice %v were never rolled\n%s", s.dice, s.log())
		}
	})
	return s
}

func storySetup(episode *maps.Episode) gamecore.Setup {
	return gamecore.Setup{Episode: episode, Seats: gamecore.Seats(gamecore.Human, gamecore.Human)}
}

// pieceOf makes terrain from its corners' coordinates in inches: x, y, x, y and so on.
func pieceOf(kind physics.Kind, coordinates ...float64) maps.Terrain {
	var points []physics.Point
	for pair := range slices.Chunk(coordinates, 2) {
		points = append(points, physics.Point(xy(pair[0], pair[1])))
	}
	return maps.NewTerrain(kind, "", points...)
}

// boxOf makes a rectangle of terrain from two opposite corners.
func boxOf(kind physics.Kind, x1, y1, x2, y2 float64) maps.Terrain {
	return pieceOf(kind, x1, y1, x2, y1, x2, y2, x1, y2)
}

func (s *story) lasts(turns int) { s.set.episode.End.Turns = turns }

func (s *story) atNight() { s.set.episode.Night = true }

// luckPool gives the survivors some points of a pool that started with full.
func (s *story) luckPool(points, full int) {
	s.set.FullLuck = full
	s.set.setCounter(survivors, luckPool, points)
}

func (s *story) applause(side gamecore.Side, tokens int) {
	s.set.setCounter(side, appreciation, tokens)
}

// gate sets the state of a door, window or section of fence.
func (s *story) gate(state gamecore.Gate) { *s.set.Table.Gate(state.Piece), s.set.ways = state, nil }

// survivorsAct and zombiesAct start in the first action phase of the turn. Every
// model of that side that is able has a token, unless it is [figurine.idle].
func (s *story) survivorsAct() { s.t.Helper(); s.acts(survivors, survivors) }

func (s *story) zombiesAct() { s.t.Helper(); s.acts(zombies, zombies) }

// acts starts in a side's action phase, in a turn with the given first player.
func (s *story) acts(side, first gamecore.Side) {
	s.t.Helper()
	s.set.giveTokens(s.set.which(side, func(u unit) bool { return u.able() && !slices.Contains(s.idle, u.ID) }))
	s.set.Table.Acting, s.set.First = side, first
	s.startAt(actionStage)
}

// endPhase starts at the end phase, so its dice must be scripted first.
func (s *story) endPhase() { s.t.Helper(); s.startAt(exitStage) }

func (s *story) startAt(at stage) {
	s.t.Helper()
	s.set.enter(at)
	s.game = gamecore.Arrange(Rules{}, storySetup(s.set.episode), s.set.layout, s.set, s)
	s.passAsides()
}

func (s *story) passAsides() {
	s.t.Helper()
	for !s.watchful && s.game.Question() != nil && s.game.Question().Aside {
		if err := s.game.Answer(gamecore.Answer{Verb: gamecore.Done}); err != nil {
			s.fail("an aside could not be passed: %v", err)
		}
	}
}

// interjects expects an aside for a side, after any for the other.
func (s *story) interjects(side gamecore.Side) {
	s.t.Helper()
	if q := s.question(); q.Aside && q.Seat != gamecore.SeatID(side) {
		s.answers("Carry on")
	}
	if q := s.question(); !q.Aside || q.Seat != gamecore.SeatID(side) {
		s.fail("want an aside for the %s", sideIDs[side])
	}
}

// rolls scripts the next dice. Those scripted before must all have been rolled.
func (s *story) rolls(faces ...gamecore.Face) {
	s.t.Helper()
	if len(s.dice) > 0 {
		s.fail("the dice %v were never rolled", s.dice)
	}
	s.dice = faces
}

// Roll implements [gamecore.Dice].
func (s *story) Roll(d gamecore.Die) gamecore.Face {
	if len(s.dice) == 0 || s.dice[0] > gamecore.Face(d) {
		s.fail("a D%d was rolled, and the script has %v left", d, s.dice)
	}
	face := s.dice[0]
	s.dice = s.dice[1:]
	return face
}

// referee is the game as it stands, before or after the start.
func (s *story) referee() *game {
	if s.game == nil {
		return s.set
	}
	return s.game.Guide().(*game)
}

func (s *story) board() *gamecore.Board { return s.referee().Board() }

func (s *story) question() *gamecore.Question {
	s.t.Helper()
	if s.game.Question() == nil {
		s.fail("the game is over")
	}
	return s.game.Question()
}

func (s *story) give(a gamecore.Answer) {
	s.t.Helper()
	if err := s.game.Answer(a); err != nil {
		s.fail("%+v was refused: %v", a, err)
	}
	s.passAsides()
}

// answers presses one button after another.
func (s *story) answers(labels ...string) {
	s.t.Helper()
	for _, label := range labels {
		s.give(s.option(label).Answer)
	}
}

// option finds one of the question's options by its label, or by how that starts.
func (s *story) option(label string) gamecore.Option {
	s.t.Helper()
	options := s.question().Options
	if s.question().TakesOrders {
		options = slices.Concat(options, s.game.Guide().Orders(0))
	}
	i := slices.IndexFunc(options, func(o gamecore.Option) bool { return o.Label == label })
	if i < 0 {
		i = slices.IndexFunc(options, func(o gamecore.Option) bool { return strings.HasPrefix(o.Label, label) })
	}
	if i < 0 {
		s.fail("%q is not among %q", label, labelsOf(options))
	}
	return options[i]
}

// picks answers a question that asks for models.
func (s *story) picks(models ...figurine) {
	s.t.Helper()
	s.give(gamecore.Answer{Verb: gamecore.Choose, Models: idsOf(models)})
}

// offers expects the question to have exactly these options, in any order.
func (s *story) offers(labels ...string) {
	s.t.Helper()
	if got := labelsOf(s.question().Options); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(labels))) {
		s.fail("the options are %q, want %q", got, labels)
	}
}

// asks expects a question for a side whose prompt holds the words.
func (s *story) asks(side gamecore.Side, words string) {
	s.t.Helper()
	if q := s.question(); q.Seat != gamecore.SeatID(side) || !strings.Contains(q.Prompt, words) {
		s.fail("want the %s to be asked %q", sideIDs[side], words)
	}
}

// awaitsOrders expects that no prompt stands between a side and its next order.
func (s *story) awaitsOrders(side gamecore.Side) {
	s.t.Helper()
	if q := s.question(); q.Seat != gamecore.SeatID(side) || !q.TakesOrders {
		s.fail("want the %s to be giving orders", sideIDs[side])
	}
}

// counts expects the value of a side's counter.
func (s *story) counts(side gamecore.Side, counter gamecore.Term, want int) {
	s.t.Helper()
	if got := s.board().Count(side, counter.Rule); got != want {
		s.fail("the %s have %d %s, want %d", sideIDs[side], got, counter.Text, want)
	}
}

func (s *story) gateIs(want gamecore.Gate) {
	s.t.Helper()
	if got := *s.board().Gate(want.Piece); got != want {
		s.fail("the gate is %+v, want %+v", got, want)
	}
}

// logs expects the log to hold these words, in this order.
func (s *story) logs(words ...string) {
	s.t.Helper()
	rest := s.log()
	for _, w := range words {
		var found bool
		_, rest, found = strings.Cut(rest, w)
		if !found {
			s.fail("the log lacks %q", w)
		}
	}
}

func (s *story) log() string {
	if s.game == nil {
		return ""
	}
	var log strings.Builder
	for _, e := range s.game.Events() {
		if line := s.board().Narrate(&e); line != nil {
			log.WriteString("  " + line.String() + "\n")
		}
	}
	return log.String()
}

// fail stops the test, and shows the log and the question.
func (s *story) fail(format string, args ...any) {
	s.t.Helper()
	s.t.Errorf(format, args...)
	if s.game != nil && s.game.Question() != nil {
		q := s.game.Question()
		s.t.Fatalf("\n%s  seat %d is asked: %s %q", s.log(), q.Seat, q.Prompt, labelsOf(q.Options))
	}
	s.t.Fatal("\n" + s.log())
}

func labelsOf(options []gamecore.Option) []string {
	labels := make([]string, len(options))
	for i, o := range options {
		labels[i] = o.Label
	}
	return labels
}
