package exchange

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"deadair/maps"
	"deadair/maps/internal/form"
	"deadair/physics"
)

// sense is the sort of thing that a word stands for.
type sense int

const (
	meansNothing sense = iota
	meansTerrain
	// meansSolid stops bases, without saying what it is.
	meansSolid
	// meansScenery is only to be looked at.
	meansScenery
	// meansMarker is a place or an event in somebody's game.
	meansMarker
	meansItem
	meansZone
)

// meaning is what a class or a name stands for.
type meaning struct {
	sense    sense
	kind     physics.Kind
	style    maps.Style
	landmark bool
}

func terrainOf(kind physics.Kind, style maps.Style) meaning {
	return meaning{sense: meansTerrain, kind: kind, style: style}
}

func (m meaning) isOneOf(kinds ...physics.Kind) bool { return slices.Contains(kinds, m.kind) }

// isFurnishing reports whether it is an item or a zone, which an episode has besides its terrain.
func (m meaning) isFurnishing() bool { return m.sense == meansItem || m.sense == meansZone }

// isVague reports whether it says nothing of the rules.
func (m meaning) isVague() bool { return m.sense == meansNothing || m.sense == meansScenery }

// isBarrier reports whether it is something that a door or a window may be set in.
func (m meaning) isBarrier() bool {
	return m.sense == meansSolid || m.isOneOf(physics.Wall, physics.Obstacle, physics.Building)
}

// The words that Tiled's users have, besides our kinds and styles.
var (
	everyday = map[string]string{
		"gate": "door", "forest": "wood", "trees": "wood", "house": "building", "pillar": "plinth", "column": "plinth",
		"grave": "gravestone", "river": "water", "lake": "water", "bush": "scrub", "bushes": "scrub",
	}
	senses = map[sense]string{
		meansSolid: `collision collider collide collidable colliding colision solid blocked blocker blocking impassable unwalkable barrier physics`,
		meansScenery: `background backdrop bg foreground fg parallax sky scenery decoration deco detail shadow ground floor roof ceiling
			above over overhead overlay fringe walkable passable nonblocking nonsolid`,
		meansMarker: `trigger event script sensor marker spawn spawner spawnpoint point start checkpoint waypoint route patrol navmesh navigation
			warp teleport transition sound music dialog dialogue
			player hero npc enemy enemies monster mob zombie survivor character actor entity entities`,
		meansZone: `zone`,
	}
	// A landmark is a marker whose tile, if it has one, is a part of the scenery.
	landmarks = []string{"exit", "entrance", "portal", "teleporter", "goal", "path", "light"}
	// A place word ends the part of a name that says what a thing is, as in "wall by the river".
	placeWords = strings.Fields(`above across along around at behind below beside between by for from in inside near next of on onto outside over
		round through to under with`)
	// An extent is a marker only if no other word says of what, as in "water area".
	extents = []string{"area", "areas", "bounds", "location", "locations", "region", "regions", "room", "rooms"}
	// A name that starts with an action is a marker, as "exit_house" is.
	actions = []string{"enter", "exit", "goto", "spawn", "teleport", "trigger", "warp"}
	denials = []string{"no", "non", "not", "without"}
)

// vocabulary has the meaning of each word. Where two lists have a word, the later counts.
var vocabulary = sync.OnceValue(func() map[string]meaning {
	all := map[string]meaning{"item": {sense: meansItem, style: maps.ItemStyles()[0]}}
	for _, style := range maps.ItemStyles() {
		all[string(style)] = meaning{sense: meansItem, style: style}
	}
	for _, kind := range slices.Backward(physics.Kinds()) {
		for _, style := range maps.Styles(kind) {
			all[string(style)] = terrainOf(kind, style)
		}
	}
	for _, vague := range []string{"stone", "plank", "dead"} { // alone, these could be anything
		delete(all, vague)
	}
	for _, kind := range physics.Kinds() {
		all[string(kind)] = terrainOf(kind, "")
	}
	for word, ours := range everyday {
		all[word] = all[ours]
	}
	for s, words := range senses {
		for word := range strings.FieldsSeq(words) {
			all[word] = meaning{sense: s}
		}
	}
	for _, word := range landmarks {
		all[word] = meaning{sense: meansMarker, landmark: true}
	}
	return all
})

// fit is how much of a label a meaning accounts for.
type fit int

const (
	// someWord is "door" in "door frame", lastWord "door" in "front door", and allWords "steel door 2".
	someWord fit = iota
	lastWord
	allWords
)

var (
	wordPattern = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+`)
	// runOn finds the nouns that end a name which no capital divides, as in "brickwall" and "BOXCOLLIDER".
	runOn = regexp.MustCompile(`(?i)((?:collider|collision|wall)s?)(\PL|$)`)
)

// wordsIn returns the words of a label, in lower case.
func wordsIn(label string) []string {
	spaced := runOn.ReplaceAllString(fmt.Sprintf("%.100s", label), " $1$2")
	return mapped(wordPattern.FindAllString(spaced, -1), strings.ToLower)
}

// meaningOf reads a class or a name. Of several words, such as "BrickWall" or
// "shed door 2", the last that means something is the noun.
func meaningOf(label string) (meaning, fit) {
	all := wordsIn(label)
	words, place := cutPlace(all)
	m, start, end := lastTerm(words)
	switch before, _, _ := lastTerm(words[:start]); {
	case m.sense == meansTerrain && isOverhead(place):
		return meaning{sense: meansScenery}, lastWord
	case m.sense == meansTerrain && !isOpening(m.kind) && slices.Contains(actions, words[0]):
		return meaning{sense: meansMarker}, lastWord
	case m.sense == meansNothing && slices.ContainsFunc(words, among(extents)):
		return meaning{sense: meansMarker}, someWord
	case m.sense == meansNothing:
		return m, someWord
	case start > 0 && slices.Contains(denials, words[start-1]):
		return denied(words[start]), lastWord
	case before.sense == meansSolid && (m.sense == meansScenery || m.sense == meansMarker): // "Collision ground"
		return before, someWord
	}
	used := end - start
	if i := slices.IndexFunc(words, among(form.Strings(maps.Styles(m.kind)))); m.style == "" && i >= 0 {
		m.style = maps.Style(words[i])
		if i < start {
			used++
		}
	}
	switch {
	case used == len(all):
		return m, allWords
	case end == len(words):
		return m, lastWord
	}
	return m, someWord
}

// cutPlace splits a name into what a thing is, and where. A last word that says
// solid is never a part of the place, as in "over objects collisions".
func cutPlace(words []string) (thing, place []string) {
	i := slices.IndexFunc(words, among(placeWords))
	last := len(words) - 1
	if i < 0 || i == last || i < last-1 && meaningOfWord(words[last]).sense == meansSolid {
		return words, nil
	}
	return words[:i], words[i:]
}

// isOverhead reports whether a place is "over player" or the like, where a game draws what can be walked behind.
func isOverhead(place []string) bool {
	m, _, _ := lastTerm(place)
	return m == meaning{sense: meansMarker} && (place[0] == "over" || place[0] == "above")
}

func among(list []string) func(string) bool {
	return func(word string) bool { return slices.Contains(list, word) }
}

// lastTerm finds the last word, or pair of words, that means something.
func lastTerm(words []string) (m meaning, start, end int) {
	for end = len(words); end > 0; end-- {
		for start = max(end-2, 0); start < end; start++ {
			if m := meaningOfWord(strings.Join(words[start:end], "-")); m.sense != meansNothing {
				return m, start, end
			}
		}
	}
	return meaning{}, 0, 0
}

// denied is the meaning of "non-solid" or "not walkable".
func denied(word string) meaning {
	if word == "walkable" || word == "passable" {
		return meaning{sense: meansSolid}
	}
	return meaning{sense: meansScenery}
}

func meaningOfWord(word string) meaning {
	for _, w := range []string{word, strings.TrimSuffix(word, "s")} {
		if m, ok := vocabulary()[w]; ok {
			return m
		}
	}
	return meaning{}
}
