package examples

import (
	"testing"

	"deadair/gamecore"
)

func TestMonsterTakesFourWoundsToPutDown(t *testing.T) {
	p := play(t, "monster")
	dunn := p.model("Officer Dunn")
	duchess := p.model("Duchess")
	for hits := 4; hits > 0; hits-- {
		duchess.Has(hits, gamecore.Standing)
		p.rolling([]gamecore.Face{6, 6}, dunn, "Fire Rifle", duchess)
	}
	duchess.Is(gamecore.Removed)
	p.winner(survivors, 4)
}

// A pistol would be stopped by a Tank's armour on a 5, and need a 5 to wound.
func TestWeaponGoesThroughArmourAndWoundsOnATwo(t *testing.T) {
	p := play(t, "weapon")
	ahern := p.model("Miss Ahern")
	bosun := p.model("The Bosun")
	p.ready(ahern, "Move", bosun.West(10))
	ahern.Cannot("Out of range", "Fire Harpoon Gun", bosun)
	p.walks(ahern, 12, 11)
	p.rolling([]gamecore.Face{6, 2}, ahern, "Fire Harpoon Gun", bosun)
	bosun.HasHits(1)
	p.Logs("Str 6 against Def 4")
}
