package exchange

// Cache keeps the slow work of one import for the next import of the same map.
// The zero value is empty. It is safe on many goroutines.
type Cache struct{}
