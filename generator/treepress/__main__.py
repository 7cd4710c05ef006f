from treepress.cli import main

main()
