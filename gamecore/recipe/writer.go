package recipe

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/scoring"
	"deadair/gamecore/sentence"
	"deadair/maps"
	"deadair/physics"
)

// writer writes one recipe into an episode.
type writer struct {
	e     *maps.Episode
	rules gamecore.Ruleset
	// heroes are the first of the living sides, and horde the first of the dead.
	heroes, horde *maps.Side
	// at is the spot that the recipe was given.
	at physics.Point
	// taken has every id that the episode or its ruleset uses, for anything.
	taken map[maps.ID]bool
	// cramped is set once something has found no room.
	cramped bool
	added   Added
}

func newWriter(e *maps.Episode, rules gamecore.Ruleset, at physics.Point) (*writer, error) {
	w := &writer{e: e, rules: rules, at: at, taken: map[maps.ID]bool{}}
	for _, info := range rules.Sides() {
		if info.Undead {
			w.horde = cmp.Or(w.horde, e.Side(info.ID))
		} else {
			w.heroes = cmp.Or(w.heroes, e.Side(info.ID))
		}
	}
	if slices.ContainsFunc(rules.Sides(), func(info gamecore.SideInfo) bool { return e.Side(info.ID) == nil }) {
		return nil, errors.New("the episode does not have all of its ruleset's sides yet")
	}
	names := sentence.New(rules, e)
	for _, noun := range []maps.Noun{
		maps.APlace, maps.AnItem, maps.ASearch, maps.ASwitch, maps.ATrigger, maps.AnObjective, maps.Somebody, sentence.AnExit,
	} {
		for _, thing := range names.Things(noun) {
			w.taken[thing.ID] = true
		}
	}
	for _, d := range slices.Concat(rules.Designs().Profiles, rules.Designs().Weapons) {
		w.taken[d.ID] = true
	}
	for _, r := range e.References() {
		w.taken[*r.ID] = true
	}
	return w, nil
}

// id returns an unused one for a name, which has only letters, digits and spaces.
func (w *writer) id(name string) maps.ID {
	stem := strings.ReplaceAll(strings.TrimPrefix(strings.ToLower(name), "the "), " ", "-")
	id := maps.ID(stem)
	for n := 2; w.taken[id]; n++ {
		id = maps.ID(fmt.Sprint(stem, "-", n))
	}
	w.taken[id] = true
	return id
}

// living and dead are the two sides, as conditions name them.
func (w *writer) living() maps.Who { return maps.Who(w.heroes.ID) }

func (w *writer) dead() maps.Who { return maps.Who(w.horde.ID) }

func (w *writer) note(phrase string) { w.added.Notes = append(w.added.Notes, phrase) }

// trigger adds one, and gives it an id.
func (w *writer) trigger(t maps.Trigger) maps.ID {
	t.ID = w.id(t.Name)
	w.added.Key = cmp.Or(w.added.Key, fmt.Sprintf("%s[%d]", maps.ATrigger, len(w.e.Triggers)))
	w.e.Triggers = append(w.e.Triggers, t)
	return t.ID
}

// objective adds one for the heroes.
func (w *writer) objective(o maps.Objective) {
	if !w.e.ByPoints() {
		w.startScoring()
	}
	o.ID = w.id(o.Text)
	o.Side = w.heroes.ID
	w.added.Key = cmp.Or(w.added.Key, fmt.Sprintf("%s[%d]", maps.AnObjective, len(w.e.Objectives)))
	w.e.Objectives = append(w.e.Objectives, o)
}

// startScoring is for before the episode's first points, so that both sides can still win.
func (w *writer) startScoring() {
	if scoring.KeepVerdict(w.e, w.rules) {
		w.note("points now decide who wins, and the rules' own victory scores some")
	}
	if !slices.ContainsFunc(w.e.Scores, func(s maps.Score) bool { return s.Side == w.horde.ID }) {
		w.e.Scores = append(w.e.Scores, maps.Score{Side: w.horde.ID, For: maps.Eliminated, Points: 1})
		w.note("the dead score for each model that they bring down")
	}
}

// exit adds a way out for the heroes. Add it after any objective, so that escaping scores too.
func (w *writer) exit(x maps.Exit) {
	x.ID = w.id(x.Name)
	x.Side = w.heroes.ID
	w.e.Exits = append(w.e.Exits, x)
	scoring.PayEscapes(w.e, w.rules, x.Side)
}

// lastAtLeast makes the game long enough for a recipe.
func (w *writer) lastAtLeast(turns int) {
	if w.e.End.Turns != 0 && w.e.End.Turns < turns {
		w.e.End.Turns = turns
		w.note(fmt.Sprintf("the game now lasts %d turns", turns))
	}
}

// castSize counts the heroes' models.
func (w *writer) castSize() int {
	side := slices.IndexFunc(w.rules.Sides(), func(info gamecore.SideInfo) bool { return info.ID == w.heroes.ID })
	return w.rules.Casting().Review(w.e, gamecore.Side(side)).Models
}
