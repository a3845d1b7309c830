/// Whether a view with an aspect ratio fits inside its proposal or covers it.
package enum ContentMode: Hashable, Sendable {
    case fit
    case fill
}
