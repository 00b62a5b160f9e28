package gamecore_test

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/physics"
)

// view is what a side may be shown of a game.
type view struct {
	Board  gamecore.Board
	Goal   gamecore.Goal
	Sheets []gamecore.Sheet
	// Log holds the latest lines.
	Log []string
	// The rest is set only while the side is being asked.
	Question *gamecore.Question
	Options  []gamecore.Option
	Hint     gamecore.Advice
	Preview  gamecore.Preview
}

func faceDown(c *gamecore.Card) bool {
	return c.Place == gamecore.InHand || c.Place == gamecore.Returned
}

func asked(g *gamecore.Game, side gamecore.Side) bool {
	return g.Question() != nil && g.Setup().Seats[g.Question().Seat].Side == side
}

// viewOf gathers a side's view, with the log from some event on.
func viewOf(g *gamecore.Game, side gamecore.Side, since int) view {
	v := view{Board: g.Board().Clone(), Goal: g.Guide().Goal(side)}
	// Marks are drawn on the table, so nobody sees their order.
	slices.SortFunc(v.Goal.Marks, func(a, b gamecore.Mark) int { return int(cmp.Or(a.At.X-b.At.X, a.At.Y-b.At.Y)) })
	for i := range v.Board.Cards {
		if c := &v.Board.Cards[i]; c.Side != side && faceDown(c) {
			c.Term, c.Detail = gamecore.Term{}, ""
		}
	}
	for _, m := range v.Board.Models {
		v.Sheets = append(v.Sheets, g.Guide().Sheet(m.ID))
	}
	for _, e := range g.Events()[since:] {
		v.Log = append(v.Log, g.Board().Narrate(&e).String())
	}
	if asked(g, side) {
		v.Question, v.Options, v.Hint = g.Question(), onOffer(g), g.Advise(gamecore.Brief{Level: gamecore.Scripted})
		v.Preview = g.Guide().Preview(v.Hint.Answer)
	}
	return v
}

func (t trial) checkAlike(when string, g, twin *gamecore.Game, side gamecore.Side, since int) {
	t.Helper()
	got := reflect.ValueOf(viewOf(twin, side, since))
	for part, want := range reflect.ValueOf(viewOf(g, side, since)).Fields() {
		if other := got.FieldByIndex(part.Index); !reflect.DeepEqual(want.Interface(), other.Interface()) {
			t.Errorf("answer %d, %s: side %d learns a secret from its %s:\n%+v\n%+v", g.Answered(), when, side, part.Name, want, other)
		}
	}
}

// secretSpots lists what is marked for the secretive sides, and not for another.
func secretSpots(g *gamecore.Game, from gamecore.Side) (spots []physics.Point) {
	shown := g.Guide().Goal(from).Marks
	for i, side := range g.Rules().Sides() {
		for _, mark := range g.Guide().Goal(gamecore.Side(i)).Marks {
			if side.Secretive && !slices.Contains(shown, mark) {
				spots = append(spots, mark.At)
			}
		}
	}
	return spots
}

// inTheDark reports whether something is being kept from a side.
func inTheDark(g *gamecore.Game, side gamecore.Side) bool {
	for i, other := range g.Rules().Sides() {
		if gamecore.Side(i) != side && (other.Secretive || len(g.Board().Hand(gamecore.Side(i))) > 0) {
			return true
		}
	}
	return false
}

// fullTable seats as many players as the rules allow, since one alone has nobody to keep a secret from.
func (t trial) fullTable() trial {
	if _, least, most := gamecore.Players(t.rules); most > least {
		return newTrial(t.T, gamecore.WithPlayers(t.rules, t.episode, most))
	}
	return t
}

// eachTwin visits some positions of a game, each with a twin that differs in what is hidden from a side.
func (t trial) eachTwin(seed gamecore.Seed, visit func(g, twin *gamecore.Game, side gamecore.Side)) {
	type moment struct {
		turn     int
		phase    string
		question gamecore.QuestionID
	}
	t = t.fullTable()
	onTable := slices.ContainsFunc(t.rules.Sides(), func(s gamecore.SideInfo) bool { return s.Secretive })
	secrets, twins, seen := false, 0, map[moment]bool{}
	t.walk(seed, 1, func(g *gamecore.Game) {
		now := moment{g.Board().Turn, g.Board().Phase, g.Question().ID}
		// A hand is the same for a whole phase, but any move may come near a secret on the table.
		if seen[now] && !onTable {
			return
		}
		seen[now] = true
		for i, info := range t.rules.Sides() {
			if info.Automatic {
				continue
			}
			side := gamecore.Side(i)
			secrets = secrets || inTheDark(g, side)
			if twin := g.Twin(side, gamecore.Seed(g.Answered())); twin != nil && twin.Digest() != g.Digest() {
				twins++
				visit(g, twin, side)
			}
		}
	})
	if secrets != (twins > 0) {
		t.Errorf("the game has secrets: %t; but %d disguises changed it", secrets, twins)
	}
}

func TestASideIsShownTheSameWhateverIsHiddenFromIt(t *testing.T) {
	eachEpisode(t, func(t trial) {
		t.eachTwin(21, func(g, twin *gamecore.Game, side gamecore.Side) {
			t.checkAlike("before it", g, twin, side, len(g.Events()))
			if again := twin.Twin(side, 1); again != nil && again.Digest() != g.Twin(side, 1).Digest() {
				t.Errorf("answer %d: what side %d imagines depends on the truth", g.Answered(), side)
			}
		})
	})
}

func TestAnAnswerThatCanBeUndoneGivesNoSecretAway(t *testing.T) {
	eachEpisode(t, func(t trial) {
		t.eachTwin(22, func(g, twin *gamecore.Game, side gamecore.Side) {
			if !asked(g, side) {
				return
			}
			since, answers := len(g.Events()), []gamecore.Answer{next(g)}
			if done := (gamecore.Answer{Verb: gamecore.Done}); g.Check(done) == "" {
				answers = append(answers, done)
			}
			for _, a := range answers {
				g, twin := g.Clone(), twin.Clone()
				t.give(g, a)
				t.give(twin, a)
				// A twin has no secret objectives, so nothing stops its undo where the game shows one.
				shown := slices.ContainsFunc(g.Events()[since:], func(e gamecore.Event) bool { return e.Kind == gamecore.Shown })
				if g.CanUndo() == "" || twin.CanUndo() == "" && !shown {
					t.checkAlike("after "+string(a.Verb), g, twin, side, since)
				}
			}
		})
	})
}

func TestTheHistoryNamesNoSecret(t *testing.T) {
	eachEpisode(t, func(t trial) {
		t = t.fullTable()
		read, drawn := 0, gamecore.CardID(0)
		t.lasting(3).walk(23, 1, func(g *gamecore.Game) {
			var spots []physics.Point
			for side := range gamecore.Side(len(t.rules.Sides())) {
				spots = append(spots, secretSpots(g, side)...)
			}
			for i, e := range g.Events()[read:] {
				if e.Model == 0 && slices.ContainsFunc(spots, func(at physics.Point) bool { return at == e.At || slices.Contains(e.Path, at) }) {
					t.Errorf("event %d points to a secret spot: %+v", read+i, e)
				}
				if c := e.Card; c != nil && faceDown(c) && (c.ID > drawn || c.Place == gamecore.Returned) {
					drawn = max(drawn, c.ID)
					line := g.Board().Narrate(&e)
					named := strings.Contains(line.String(), c.Text) || line != nil && line[0].Rule == c.Rule
					// A card that is put into play as soon as it is drawn is no secret.
					if named && faceDown(g.Board().Card(c.ID)) {
						t.Errorf("%q gives away %s", line, c.Text)
					}
				}
			}
			read = len(g.Events())
		})
	})
}
