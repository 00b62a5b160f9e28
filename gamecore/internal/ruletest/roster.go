package ruletest

import (
	"strings"

	"deadair/maps"
)

// Words splits a list of ids.
func Words[ID ~string](list string) (ids []ID) {
	for word := range strings.FieldsSeq(list) {
		ids = append(ids, ID(word))
	}
	return ids
}

// Roster lists plain profiles. One written as in "survivor+rage" takes that effect.
func Roster(list string) (members []maps.Member) {
	for word := range strings.FieldsSeq(list) {
		profile, effect, _ := strings.Cut(word, "+")
		members = append(members, maps.Member{Profile: maps.ProfileID(profile), Count: 1, Effects: Words[maps.EffectID](effect)})
	}
	return members
}
