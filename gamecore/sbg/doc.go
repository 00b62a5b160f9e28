// Package sbg referees Plague Pits: a company of pike and shot against the dead, by
// the rules of the Strategy Battle Game. The figures and the rule reference are in assets/sbg.
package sbg
