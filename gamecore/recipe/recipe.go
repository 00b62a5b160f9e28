// Package recipe adds stock pieces of story to any episode, under any ruleset: an escort, a
// rescue, waves of the dead. What a recipe adds is ordinary triggers, objectives and things, to
// be changed like any others. It knows a ruleset only by its vocabulary, and needs no display.
package recipe

import (
	"errors"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// Recipe is one piece of story.
type Recipe struct {
	// Name is for a list, and Help says what happens in play.
	Name, Help string
	// Place says what goes at the spot that it is given, as in "the boss stands". It is empty if nothing does.
	Place string
	write func(*writer)
}

// ID is a recipe's place in [All].
type ID int

// The recipes.
const (
	Escort ID = iota
	Hold
	Waves
	Gate
	Boss
	Captive
	Cans
	Bite
	Helicopter
	Keys
	LastTurn
	Monster
	Weapon
)

// Get returns one recipe.
func Get(id ID) Recipe { return All()[id] }

// All lists the recipes.
func All() []Recipe {
	return []Recipe{
		Escort:     {"An escort", "A doctor must be brought out alive. Losing the doctor loses the game.", "the doctor starts", (*writer).escort},
		Hold:       {"Hold a point", "Score by keeping a place clear of the dead for three turns.", "the point lies", (*writer).hold},
		Waves:      {"Timed waves", "More of the dead arrive on turns 2, 4 and 6.", "the waves arrive", (*writer).waves},
		Gate:       {"A switch and a gate", "Supplies lie in a locked yard, and the lever is some way off.", "the yard stands", (*writer).gate},
		Boss:       {"A boss", "Bringing down their leader ends the game.", "the boss stands", (*writer).boss},
		Captive:    {"A captive", "Someone is trapped, and joins whoever comes to the rescue.", "the captive waits", (*writer).captive},
		Cans:       {"Three cans, one car", "The car will not start until all the fuel has been brought to it.", "the car stands", (*writer).cans},
		Bite:       {"A bite", "A companion whom the dead reach turns into one of them three turns later.", "the companion starts", (*writer).bite},
		Helicopter: {"A helicopter", "A way out that opens on turn 8.", "the helicopter lands", (*writer).helicopter},
		Keys:       {"Hidden keys", "The truck needs keys, which are in one of three buildings. Shops are built if there are too few.", "the truck stands", (*writer).keys},
		LastTurn:   {"A random last turn", "From turn 6, each turn may be the last.", "", (*writer).lastTurn},
		Monster:    {"A monster of your own", "A new and much tougher kind of zombie arrives on turn 3.", "the monster appears", (*writer).monster},
		Weapon:     {"A weapon of your own", "A companion joins the cast with a weapon that nobody else has.", "its owner starts", (*writer).weapon},
	}
}

// Added says what a recipe has done.
type Added struct {
	// Key is the path in the file of the trigger or objective to look at first.
	Key string
	// Notes are phrases for what it has changed, besides adding things.
	Notes []string
}

// ErrNoRoom is the error of a table that is too small or too crowded for a recipe.
var ErrNoRoom = errors.New("there is no open ground for it near there")

// AddTo adds the recipe to an episode, on open ground near a spot. If it cannot, it changes nothing.
func (r Recipe) AddTo(e *maps.Episode, rules gamecore.Ruleset, at physics.Point) (Added, error) {
	w, err := newWriter(e.Clone(), rules.For(e), at)
	if err != nil {
		return Added{}, err
	}
	r.write(w)
	if err := w.overflow(); err != nil {
		return Added{}, err
	}
	*e = *w.e
	return w.added, nil
}

// overflow says why the table or the file has no room for what has been written, if it has none.
func (w *writer) overflow() error {
	if w.cramped {
		return ErrNoRoom
	}
	if problems := w.e.CheckLimits(); len(problems) > 0 {
		return errors.New(problems[0].Cause)
	}
	longest := slices.Max([]int{len(w.e.Objectives), len(w.e.Zones), len(w.e.Items), len(w.e.Switches), len(w.e.Searches), len(w.e.Exits), len(w.heroes.Posts), len(w.horde.Posts)})
	if len(w.e.Triggers) > maps.MaxTriggers || longest > maps.MaxEntries {
		return fmt.Errorf("an episode has room for %d triggers, and %d of any other thing", maps.MaxTriggers, maps.MaxEntries)
	}
	if max(len(w.e.Book.Profiles), len(w.e.Book.Weapons)) > maps.MaxDesigns {
		return fmt.Errorf("an episode has room for %d profiles and as many weapons", maps.MaxDesigns)
	}
	return nil
}
