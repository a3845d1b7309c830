import ReflowLayout
import ReflowViews

/// The stacks and frames around a view that only a preview puts there.
struct Staging {
    private let shown: NamedSnapshot
    private let isApps: (Int) -> Bool
    /// From the root inward, up to and including the first view of the app's own, whose modifiers are the preview's.
    private let views: [Int]
    /// Whether the view is in the body of one of the app's own, and not only laid on it.
    let isInSample: Bool

    /// `isAppsType` is false for a view type that only serves previews.
    init(around index: Int, in shown: NamedSnapshot, isAppsType: @escaping (String) -> Bool) {
        self.shown = shown
        let isApps = { (index: Int) in shown.views[index].role == .component && isAppsType(shown.views[index].kind) }
        let inward = Array(([index] + shown.ancestors(of: index)).reversed())
        views = Array(inward.prefix((inward.firstIndex(where: isApps) ?? inward.count) + 1))
        self.isApps = isApps
        isInSample =
            isApps(index)
            || zip(inward, inward.dropFirst()).contains { isApps($0) && shown.views[$1].attachment == .content }
    }

    /// Whether the preview stacks samples, or gives one a length of its own, so that the window is not the app's room.
    func decidesRoom(along axis: Axis) -> Bool {
        views.contains { index in
            isGallery(index, along: axis)
                || (shown.views[index].modifiers.contains { shown.insists($0, along: axis) }
                    && !types(in: index).isEmpty)
        }
    }

    /// The app's view types to which the preview gives less than a width.
    func samples(narrowerThan width: Double) -> [String] {
        views.flatMap { owner in
            shown.views[owner].modifiers.filter {
                $0.affectsLayout && shown.caps($0, along: .horizontal)
                    && shown.snapshot.frame(of: $0.node).width < width
            }.flatMap { samples(in: $0, of: owner) }
        }
    }

    /// Whether it comes from how the preview sets samples side by side, or is in a caption that it gives them.
    func arranges(_ symptom: Symptom) -> Bool {
        let container: Int? =
            switch symptom.detail {
            case .truncation(_, .container(let owner)), .brokenWord(.container(let owner)): owner
            case .overlap, .covered(.view): shown.views[symptom.index].parent
            default: nil
            }
        let isCaption =
            views.last == symptom.index && shown.views[symptom.index].role == .text && symptom.windowAxis == nil
        return views.contains { ($0 == container || isCaption) && !isApps($0) && types(in: $0).count > 1 }
    }

    /// The app's view types within a frame, if that frame is the preview's. A widget's is the system's.
    func samples(in frame: ModifierRecord, of owner: Int) -> [String] {
        views.contains(owner) && !frame.isWidgetsFrame ? types(in: owner) : []
    }

    private func types(in index: Int) -> [String] {
        isApps(index) ? [shown.views[index].kind] : shown.content(of: index).flatMap(types)
    }

    private func isGallery(_ index: Int, along axis: Axis) -> Bool {
        guard shown.views[index].role == .container else { return false }
        let parts = parts(in: index)
        let (samples, controls) = (parts.count(where: isSample), parts.filter { shown.views[$0].role == .control })
        let sharesAxis = shown.arrangement(of: index) == .stack(axis) && !shown.views[index].isImplicit
        return samples >= 2 || (samples == 1 && parts.count > 1 && sharesAxis)
            || controls.grouped { shown.views[$0].kind }.contains { $0.count >= 4 }
    }

    /// A view of the app's own, or a control that only shows one.
    private func isSample(_ index: Int) -> Bool {
        isApps(index) || (shown.views[index].role == .control && !types(in: index).isEmpty)
    }

    private func parts(in index: Int) -> [Int] {
        shown.content(of: index).flatMap { child in
            switch shown.views[child].role {
            case .container, .layers: parts(in: child)
            case .component where !isApps(child): parts(in: child)
            case .spacer: [Int]()
            default: [child]
            }
        }
    }
}
