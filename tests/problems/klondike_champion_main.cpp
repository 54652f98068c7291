// Lets a test talk to one instance of the champion. A call is seven lines of stacks, then a line
// with the position, the four finished piles and the deck. With a number as its argument, it
// answers with the network's chance for each way that a search of that many tables finds.
#include <iostream>

#include "../../solutions/klondike/champion.cpp"

string chances(const Table& table, int limit) {
    Network network;
    Search search;
    string text;
    for (const Way& way : search.ways(table, limit, limit))
        text += to_string(network.chance(way.table)) + " ";
    return text;
}

int main(int argc, char** argv) {
    Klondike player(WORK_PER_GAME / 30);  // the matrix's test plays at full strength
    for (;;) {
        vector<string> stacks(7), deck;
        vector<int> completed(4);
        string line;
        for (string& stack : stacks) getline(cin, stack);
        if (!getline(cin, line)) return 0;
        istringstream rest(line);
        int position;
        rest >> position;
        for (int& height : completed) rest >> height;
        for (string card; rest >> card;) deck.push_back(card);
        Table table = Layout(stacks, deck, position, completed).table;
        if (argc > 1) cout << chances(table, stoi(argv[1])) << endl;
        else cout << player.move(stacks, deck, position, completed) << endl;
    }
}
