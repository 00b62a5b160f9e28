package gamecore

import (
	"slices"

	"deadair/maps"
)

// Vocabulary is what a ruleset accepts in an episode, for an editor to offer.
// Its sides and their profiles are in [Ruleset.Sides] and [Casting.Roles].
type Vocabulary struct {
	// Name is what players call the ruleset.
	Name     string
	Specials []Word[maps.Special]
	// Variants is set if the specials are the players' to switch, at set-up.
	Variants bool
	// Finds are what a search can turn up. Without any, a search finds only what is hidden there.
	Finds []Word[maps.Find]
	// Ranks are the groups of profiles that a score can be narrowed to.
	Ranks []Word[string]
	// ItemKind is the kind of an item that names none. Carried items are the only other kind.
	ItemKind maps.ItemKind
	// Shares is set if a side's budget can be a share of the other's, and be filled with one profile.
	Shares bool
	// Perils is set if terrain can be perilous.
	Perils bool
	// Climbing is set if a model can get onto a roof without a ladder.
	Climbing bool
	// Smashing is set if a model can break a door or a window that is not locked.
	Smashing bool
	// OwnExits is set if the rules have ways off the table, besides an episode's exits.
	OwnExits bool
	// Verdict tells a player how the rules decide who wins an episode that awards no points.
	// It is empty if points always decide.
	Verdict string
	// StartingGround is set if the rules say where a side with no zones sets up. Otherwise it may set up anywhere.
	StartingGround bool
	Usual          Usual
	// Spare are the further living sides that can join any episode, in order, ready
	// to play, and SpareDead the undead ones.
	Spare, SpareDead []maps.Side
	// Dealt is set if the living sides have one cast between them, which is dealt
	// out again when their number changes.
	Dealt bool
}

// PointsDecide reports whether victory points say who wins an episode, in place of the rules' own verdict.
func (v *Vocabulary) PointsDecide(e *maps.Episode) bool { return v.Verdict == "" || e.ByPoints() }

// Switch returns some specials with one turned off, or else on in place of any of its group.
func (v *Vocabulary) Switch(specials []maps.Special, special Word[maps.Special]) []maps.Special {
	rest := slices.DeleteFunc(slices.Clone(specials), func(id maps.Special) bool {
		return id == special.ID || special.Group != "" &&
			slices.ContainsFunc(v.Specials, func(w Word[maps.Special]) bool { return w.ID == id && w.Group == special.Group })
	})
	if slices.Contains(specials, special.ID) {
		return rest
	}
	return append(rest, special.ID)
}

// Word is one value that an episode can give a key.
type Word[ID ~string] struct {
	ID ID
	// Name is for a list, and Help explains it in a sentence or two.
	Name, Help string
	// Group, if set, is shared by words of which an episode has at most one.
	Group string
}

// Usual is what a new episode starts from.
type Usual struct {
	// Sides have a budget and a legal cast, but no goal and nowhere to start.
	// The first is the one that the story follows.
	Sides []maps.Side
	// Finds and Ratings are a search's and a spawn's entries, one for each face of the die.
	Finds   []maps.Find
	Ratings []maps.Ratings
	// Extra is the profile of an ordinary living person, which a new post starts as.
	Extra maps.ProfileID
	// Turns is the length of a game, if the rules have one.
	Turns int
}
