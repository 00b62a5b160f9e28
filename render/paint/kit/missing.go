package kit

import (
	"fmt"
	"slices"
	"strings"

	"deadair/render/paint/kit/internal/pdf"
)

// MissingAdvice says what becomes of [Missing] letters, and what to do about them.
const MissingAdvice = "They print as □, or with fewer accents. Install a font that has them, such as Noto Sans, and start again."

// Missing lists the pages of a kit that have letters which no font has.
type Missing []MissingOnPage

// MissingOnPage is the letters that one page lacks, each once.
type MissingOnPage struct {
	Page    int
	Chapter string
	Letters []string
}

func missingFrom(pages []pdf.Page) (missing Missing) {
	chapter := ""
	for i, page := range pages {
		if page.Bookmark != "" {
			chapter = page.Bookmark
		}
		seen := map[string]bool{}
		letters := slices.DeleteFunc(page.Missing(), func(letter string) bool {
			again := seen[letter]
			seen[letter] = true
			return again
		})
		if len(letters) > 0 {
			missing = append(missing, MissingOnPage{i + 1, chapter, letters})
		}
	}
	return missing
}

// String has a line for each page, or run of pages that are alike. It gives the letters' numbers too,
// as whatever shows it may well lack them.
func (m Missing) String() string {
	const most = 8
	var lines []string
	for len(m) > 0 {
		first := m[0]
		n := 1
		for n < len(m) && m[n].Page == first.Page+n && slices.Equal(m[n].Letters, first.Letters) {
			n++
		}
		last := m[n-1]
		where := fmt.Sprintf("Page %d (%s)", first.Page, first.Chapter)
		if n > 1 {
			chapters := strings.Join(slices.Compact([]string{first.Chapter, last.Chapter}), " to ")
			where = fmt.Sprintf("Pages %d–%d (%s)", first.Page, last.Page, chapters)
		}
		var names []string
		for _, letter := range first.Letters[:min(len(first.Letters), most)] {
			names = append(names, fmt.Sprintf("%s %s", letter, strings.Trim(fmt.Sprintf("%U", []rune(letter)), "[]")))
		}
		if more := len(first.Letters) - most; more > 0 {
			names = append(names, fmt.Sprintf("and %d more", more))
		}
		lines = append(lines, where+": "+strings.Join(names, ", "))
		m = m[n:]
	}
	return strings.Join(lines, "\n")
}
