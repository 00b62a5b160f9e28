package season

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/design"
	"deadair/maps"
)

// lendBook gives an episode the weapons and the living profiles that an earlier one made, since the cast may
// bring them along. The profiles are lent as rare, so that none turns up by chance. Its own of the same id stand.
func lendBook(rules gamecore.Ruleset, from, to *maps.Episode) {
	has := rules.For(to).Designs()
	lent := from.Clone().Book
	to.Book.Weapons = append(to.Book.Weapons, slices.DeleteFunc(lent.Weapons, func(w maps.Weapon) bool { return has.Weapon(w.ID) != nil })...)
	designs := rules.For(from).Designs()
	for _, p := range lent.Profiles {
		if d := designs.Profile(p.ID); has.Profile(p.ID) == nil && d != nil && d.Kind == design.Living {
			p.Rare = true
			to.Book.Profiles = append(to.Book.Profiles, p)
		}
	}
}

// shareBooks gives a script copies of its episodes. It lends each the book of the one before, and the first
// that of the episode whose cast the season has.
func shareBooks(rules gamecore.Ruleset, casting *maps.Episode, script *maps.Season) {
	from := casting
	for i := range script.Chapters {
		to := script.Chapters[i].Episode.Clone()
		lendBook(rules, from, to)
		script.Chapters[i].Episode = to
		from = to
	}
}
