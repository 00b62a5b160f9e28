package typeset

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
)

// scriptOf counts all that is written among Chinese characters as Han, so that it shares their font.
func scriptOf(letter rune) language.Script {
	script := language.LookupScript(letter)
	switch {
	case '\u3000' <= letter && letter <= '\u30ff', '\uff00' <= letter && letter <= '\uffef':
		return language.Han
	case letter == '\u0640': // the stroke that stretches an Arabic word
		return language.Arabic
	case !script.Strong():
		return language.Common
	}
	return script
}

// hanLanguage guesses the language of a text's Chinese characters from those beside them, or else from the user's.
func hanLanguage(s string) language.LangID {
	for _, letter := range s {
		switch language.LookupScript(letter) {
		case language.Hiragana, language.Katakana:
			return language.LangJa
		case language.Hangul:
			return language.LangKo
		}
	}
	own, _ := language.NewLangID(language.DefaultLanguage())
	switch own {
	case language.LangJa, language.LangKo, language.LangZh_Tw, language.LangZh_Hk:
		return own
	}
	return language.LangZh_Cn
}

func (set *setter) languageOf(script language.Script) language.LangID {
	if script == language.Han {
		return set.han
	}
	return language.ScriptToLang[script]
}

// chooseFonts gives each word one font if any has all of it, and otherwise each of its clusters.
func (set *setter) chooseFonts(clusters []cluster) {
	var latest *typeface
	for _, word := range split(clusters, func(a, b cluster) bool { return a.script == b.script && a.script != language.Common }) {
		letters := visible(word...)
		if Plain(string(letters)) {
			continue
		}
		script := word[0].script
		// Punctuation matches the word before it.
		if script != language.Common || latest == nil || !latest.draws(letters) {
			latest = set.find(letters, script)
		}
		for i, c := range word {
			word[i].face = latest
			if own := visible(c); latest == nil && !Plain(string(own)) {
				word[i].face = set.find(own, script)
				if word[i].face == nil && !unicode.IsSpace(own[0]) {
					set.line.Missing = append(set.line.Missing, string(own))
				}
			}
		}
	}
}

// find returns the best of the user's fonts that has all the letters, or nil.
func (set *setter) find(letters []rune, script language.Script) *typeface {
	index, ready := set.index.get(set.wait)
	set.pending = set.pending || !ready
	if !ready {
		return nil
	}
	var able []*entry
	for _, e := range index {
		if !slices.ContainsFunc(letters, func(letter rune) bool { return !e.Runes.Contains(letter) }) {
			able = append(able, e)
		}
	}
	lang := set.languageOf(script)
	slices.SortStableFunc(able, func(a, b *entry) int {
		return cmp.Or(
			cmp.Compare(a.foreignness(lang), b.foreignness(lang)),
			cmp.Compare(a.rank, b.rank),
			cmp.Compare(len(a.Family), len(b.Family)), // Noto Sans comes before Noto Sans Display
			cmp.Compare(set.font.distance(a.Aspect), set.font.distance(b.Aspect)))
	})
	for _, e := range able {
		face, ready := e.faces[set.font].get(set.wait)
		if !ready {
			set.pending = true
			return nil
		}
		if face != nil && face.draws(letters) {
			return face
		}
	}
	return nil
}

// foreignness is 1 if a font has only some of a language's letters, and so is not meant for it.
func (e *entry) foreignness(lang language.LangID) int {
	if lang == 0 || e.Langs.Contains(lang) {
		return 0
	}
	return 1
}

// preferred is how the names of each system's own sans-serif families start. They suit the Go fonts.
var preferred = []string{
	"notosans", "sourcehansans",
	"segoeui", "microsoftyahei", "microsoftjhenghei", "yugothic", "malgungothic", "nirmala", "leelawadee",
	"helveticaneue", "pingfang", "hiraginosans", "applesdgothic", "geezapro", "arialhebrew", "thonburi", "kohinoor",
	"dejavusans", "arial",
}

// rankOf is lowest for the families that look best in running text.
func rankOf(f fontscan.Footprint) int {
	i := slices.IndexFunc(preferred, func(name string) bool { return strings.HasPrefix(f.Family, name) })
	switch {
	case strings.Contains(f.Family, "mono"), strings.Contains(f.Family, "math"):
		return len(preferred) + 2
	case i >= 0:
		return i
	case strings.Contains(f.Family, "sans"):
		return len(preferred)
	}
	return len(preferred) + 1
}

func (f Font) weight() font.Weight {
	if f == Bold {
		return font.WeightBold
	}
	return font.WeightNormal
}

// distance says how unlike the Go font a member of a family is.
func (f Font) distance(a font.Aspect) float64 {
	const wrongSlant, wrongWidth = 1000, 4000
	d := math.Abs(float64(a.Weight-f.weight())) + wrongWidth*math.Abs(float64(a.Stretch-font.StretchNormal))
	if (a.Style == font.StyleItalic) != (f == Italic) {
		d += wrongSlant
	}
	return d
}
