package exchange

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"deadair/maps"
	"deadair/maps/internal/form"
	"deadair/physics"
)

// meaning is what a class or a name stands for: terrain, an item or a zone.
type meaning struct {
	kind       physics.Kind
	style      maps.Style
	item, zone bool
}

var (
	wordPattern = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+`)
	// everyday has other words for our kinds and styles.
	everyday = map[string]string{
		"gate": "door", "forest": "wood", "trees": "wood", "house": "building", "pillar": "plinth", "column": "plinth",
		"grave": "gravestone", "river": "water", "lake": "water", "bush": "scrub",
	}
)

// meaningOf goes by the first label that means something. In a label of several
// words, such as "BrickWall" or "shed door 2", the last that does is the noun.
func meaningOf(labels []string) (meaning, bool) {
	for _, label := range labels {
		words := mapped(wordPattern.FindAllString(fmt.Sprintf("%.100s", label), -1), strings.ToLower)
		for i := len(words) - 1; i >= 0; i-- {
			for _, word := range []string{strings.Join(words[max(i-1, 0):i+1], "-"), words[i]} {
				if m, ok := meaningOfWord(word); ok {
					if k := slices.IndexFunc(words, func(w string) bool { return slices.Contains(maps.Styles(m.kind), maps.Style(w)) }); m.style == "" && k >= 0 {
						m.style = maps.Style(words[k])
					}
					return m, true
				}
			}
		}
	}
	return meaning{}, false
}

func meaningOfWord(word string) (meaning, bool) {
	for _, w := range []string{word, strings.TrimSuffix(word, "s")} {
		if other, ok := everyday[w]; ok {
			w = other
		}
		switch {
		case w == "zone":
			return meaning{zone: true}, true
		case w == "item":
			return meaning{item: true, style: maps.ItemStyles()[0]}, true
		case slices.Contains(physics.Kinds(), physics.Kind(w)):
			return meaning{kind: physics.Kind(w)}, true
		case w == "stone" || w == "plank" || w == "dead":
			continue // alone, these could be anything
		}
		for _, kind := range physics.Kinds() {
			if slices.Contains(maps.Styles(kind), maps.Style(w)) {
				return meaning{kind: kind, style: maps.Style(w)}, true
			}
		}
		if slices.Contains(maps.ItemStyles(), maps.Style(w)) {
			return meaning{item: true, style: maps.Style(w)}, true
		}
	}
	return meaning{}, false
}

func suggestKind(word string) string {
	return maps.Suggest(form.Fold(word), form.Strings(physics.Kinds()))
}
