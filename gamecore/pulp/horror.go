package pulp

import (
	"cmp"
	"slices"

	"deadair/gamecore"
)

// horror is an effect, numbered as the die gives them. Zero is none.
type horror int8

const (
	shaking horror = iota + 1
	cringing
	stumbling
	rattled
	frozen
	screaming
	horrorKinds = 6

	// horde is the number of zombies that is a horror in itself.
	horde = 11
)

// fearOf is the effect that costs each fighting skill a die.
var fearOf = [...]horror{brawl: cringing, shoot: shaking, dodge: stumbling}

var horrorNotes = [...]struct{ name, detail string }{
	shaking: {"Shaking", "one Shoot die fewer"}, cringing: {"Cringing", "one Brawl die fewer"},
	stumbling: {"Stumbling", "one Dodge die fewer"}, rattled: {"Rattled", "one die fewer in challenges"},
	frozen: {"Frozen", `moves at most 6"`}, screaming: {"Screaming", "makes a noise at each activation"},
}

func (u unit) suffers(h horror) bool { return slices.Contains(u.record().Horrors[:], h) }

func (u unit) horrified() bool { return u.record().Horrors[0] != 0 }

func (u unit) latestHorror() (latest horror) {
	for _, h := range u.record().Horrors {
		latest = cmp.Or(h, latest)
	}
	return latest
}

// faceTheHorde makes the checks that an activation calls for, one for each cause.
func (u unit) faceTheHorde() {
	for _, cause := range u.horrorCauses() {
		u.checkHorror(cause)
	}
}

func (u unit) horrorCauses() (causes []string) {
	touching := slices.DeleteFunc(u.foes(), unit.person)
	if len(touching) > u.record().Character.Level {
		causes = append(causes, "surrounded")
	}
	if u.g.zombiesOnTable() >= horde {
		causes = append(causes, "the horde")
	}
	return causes
}

func (u unit) checkHorror(cause string) {
	if u.test(u.health(), "horror", "Horror ("+cause+")", "keeps calm", "horrified") {
		return
	}
	if h, effects := horror(u.rollOn("horror", "Horror effect")), u.record().Horrors[:]; !u.suffers(h) {
		effects[slices.Index(effects, 0)] = h
		u.mark(gamecore.Horrified, 0)
		u.g.note(u, "horror", "{model} is "+horrorNotes[h].name+": "+horrorNotes[h].detail+".")
	}
}

// steadyNerves may shed the oldest effect.
func (u unit) steadyNerves() {
	if u.test(gamecore.D6, "horror", "Nerves", "steadier", "no better") {
		effects := u.record().Horrors[:]
		effects[copy(effects, effects[1:])] = 0
		if !u.horrified() {
			u.mark(0, gamecore.Horrified)
		}
	}
}
