from treepress.cli import main

main(prog_name="treepress")
