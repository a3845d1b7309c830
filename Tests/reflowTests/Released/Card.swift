import SwiftUI

struct Card: View {
    @State private var count = 0
    var title = "Größe"

    var body: some View {
        VStack {
            Color.blue.frame(width: 120, height: 40).id("banner")
            Text("\(title) \(count)")
            Button("Add") { count += 1 }.frame(width: 100, height: 50)
            Color.red.frame(width: 900, height: 10).id("wide")
        }
    }
}

#Preview { Card() }
