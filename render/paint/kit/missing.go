package kit

import (
	"fmt"
	"strings"

	"deadair/internal/words"
	"deadair/render/paint/kit/internal/pdf"
)

// MissingAdvice says what becomes of [Missing] letters, and what to do about them.
const MissingAdvice = "They print as □, or with fewer accents. Install a font that has them, such as Noto Sans: Dead Air finds it when it next starts."

// Missing lists the letters of a kit that no font has, each where it first appears.
type Missing []MissingPlace

// MissingPlace is a line of text, and the missing letters that first appear in it.
type MissingPlace struct {
	Page          int
	Chapter, Text string
	Letters       []string
}

func missingFrom(pages []pdf.Page) (missing Missing) {
	seen := map[string]bool{}
	chapter := ""
	for i, page := range pages {
		if page.Bookmark != "" {
			chapter = page.Bookmark
		}
		page.Missing(func(text string, letters []string) {
			place := MissingPlace{Page: i + 1, Chapter: chapter, Text: text}
			for _, letter := range letters {
				if !seen[letter] {
					seen[letter] = true
					place.Letters = append(place.Letters, letter)
				}
			}
			if len(place.Letters) > 0 {
				missing = append(missing, place)
			}
		})
	}
	return missing
}

// String has a line for each of the first places.
func (m Missing) String() string {
	const most = 20
	var lines []string
	for _, place := range m[:min(len(m), most)] {
		lines = append(lines, place.String())
	}
	if len(m) > most {
		lines = append(lines, fmt.Sprintf("There are others in %s, up to page %d.", words.Count(len(m)-most, "more line"), m[len(m)-1].Page))
	}
	return strings.Join(lines, "\n")
}

// String gives the letters' numbers too, as whatever shows it may well lack them.
func (p MissingPlace) String() string {
	const most = 6
	var names []string
	for _, letter := range p.Letters[:min(len(p.Letters), most)] {
		names = append(names, letter+" "+strings.Trim(fmt.Sprintf("%U", []rune(letter)), "[]"))
	}
	if len(p.Letters) > most {
		names = append(names, fmt.Sprintf("and %d more", len(p.Letters)-most))
	}
	return fmt.Sprintf("Page %d (%s), in “%s”: %s", p.Page, p.Chapter, p.Text, strings.Join(names, ", "))
}
