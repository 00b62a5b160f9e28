package form

import (
	"regexp"
	"strings"
)

var (
	decimalComma = regexp.MustCompile(`=\s*-?\d+,\d+\s*(#|$)`)
	withUnit     = regexp.MustCompile(`=\s*[\d.]+\s*("|in\b|inches\b)`)
	bareDecimal  = regexp.MustCompile(`[=\[,]\s*-?\.\d`)
	bareWord     = regexp.MustCompile(`=\s*\[?\s*\pL`)
)

// hint names the usual slip behind a line that is not TOML.
func hint(line string) string {
	switch {
	case strings.HasPrefix(line, "```"):
		return " (remove the ``` lines around it)"
	case strings.ContainsAny(line, "“”‘’„"):
		return ` (use straight quotes, like "this")`
	case strings.ContainsRune(line, '\u00a0'):
		return " (the line has a no-break space; use a plain one)"
	case decimalComma.MatchString(line):
		return " (write decimals with a point, like 0.25)"
	case withUnit.MatchString(line):
		return " (lengths are in inches, with no unit)"
	case bareDecimal.MatchString(line):
		return " (write a digit before the point, like 0.25)"
	case bareWord.MatchString(line):
		return ` (words go in quotes, like "this"; true and false are in lower case)`
	}
	return ""
}
