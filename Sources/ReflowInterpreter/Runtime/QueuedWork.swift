/// A closure that source handed to `DispatchQueue.main.async`.
package struct QueuedWork: Sendable {
    package let function: Function
    package let position: SourcePosition
}
