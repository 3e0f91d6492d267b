# Installs cuDNN on machines that have the cudnn-setup-cli package, and repairs it on later runs.
#   ansible-playbook -i inventory cudnn.yml -e cudnn_source=9.20 [--check]
# cudnn_source is a version, or an archive's path on the machine. Running this accepts NVIDIA's licence.
- name: Keep cuDNN working
  hosts: all
  become: true
  gather_facts: false
  tasks:
    - name: Install the release, then cure whatever else is wrong
      ansible.builtin.command:
        argv: "{{ ['cudnn-setup'] + item + ['--yes', '--accept-license', '--json'] + ['--dry-run'] * ansible_check_mode }}"
      loop:
        - [install, "{{ cudnn_source }}"]
        - [repair]
      check_mode: false
      register: step
      # An install that leaves errors exits 1, and the repair may cure them.
      failed_when: step.rc > 1 or (step.rc == 1 and item[0] == 'repair')
      changed_when: (step.stdout | from_json).changed or (ansible_check_mode and (step.stdout | from_json).plan | default([1]) | length > 0)
