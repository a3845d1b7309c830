/// The outline of something that is drawn.
package enum Silhouette: Sendable, Hashable {
    case rectangle(cornerRadius: Double)
    case capsule
    case ellipse
}
