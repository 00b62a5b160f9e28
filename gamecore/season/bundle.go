package season

import (
	"deadair/gamecore"
	"deadair/maps"
	"deadair/maps/bundle"
)

// CheckBundle lists what would keep a bundle's seasons and episodes from being played.
func CheckBundle(rulesets gamecore.Rulesets, b *bundle.Bundle) (problems maps.Problems) {
	for _, f := range b.Seasons {
		problems = append(problems, Check(rulesets, f)...)
		for _, episode := range f.Episodes {
			problems = append(problems, episode.Locate(episode.Episode.CheckPicture())...)
		}
	}
	for _, f := range b.Episodes {
		faults := f.Episode.CheckPicture()
		switch rules, err := rulesets.For(f.Episode); {
		case f.Episode.IsMap():
		case err != nil:
			faults = append(faults, maps.Problem{Key: "rules", Cause: err.Error()})
		default:
			faults = append(faults, rules.Check(f.Episode)...)
		}
		problems = append(problems, f.Locate(faults)...)
	}
	return problems
}
